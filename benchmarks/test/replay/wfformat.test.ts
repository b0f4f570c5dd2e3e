import { expect, test } from "vitest";
import { parseWorkflow } from "../../src/replay/wfformat.js";
import { chain, DIAMOND, document, type Task } from "./documents.js";

test("reads runtimes and children in file order, whatever the order of the executions", () => {
  const diamond = document(DIAMOND);
  diamond.workflow.execution.tasks.reverse();
  expect(parseWorkflow(diamond)).toEqual({
    runtimes: [0.1, 0.2, 0.7, 0, 0.1],
    children: [[1, 2], [3], [3], [4], []],
  });
});

test("a dependency holds once, whether it is stated at one end, at both, or twice", () => {
  const stated = document([
    ["a", 1],
    ["b", 1, "a", "a"],
    ["c", 1],
  ]);
  stated.workflow.specification.tasks[0].children.push("c", "b");
  expect(parseWorkflow(stated).children).toEqual([[1, 2], [], []]);
});

test("ids that objects inherit are ordinary ids", () => {
  expect(
    parseWorkflow(
      document([
        ["__proto__", 1],
        ["constructor", 2, "__proto__"],
      ]),
    ).children,
  ).toEqual([[1], []]);
});

test.each<[string, Task[], string]>([
  ["no task", [], "workflow.specification.tasks is empty"],
  [
    "a repeated id",
    [
      ["a", 1],
      ["a", 2],
    ],
    'duplicate task id "a"',
  ],
  ["an unknown parent", [["a", 1, "toString"]], 'task "a" has an unknown parent, "toString"'],
  ["a missing runtime", [["a", undefined]], 'task "a" is missing its runtimeInSeconds'],
  ["a negative runtime", [["a", -1]], 'task "a" has a negative runtime'],
  ["a null runtime", [["a", null]], "got null"],
  ["a runtime as text", [["a", "1,5"]], 'got "1,5"'],
  ["an absurd runtime", [["a", 1e300]], "must be a number from 0 to 1000000000"],
  ["a task that waits for itself", [["a", 1, "a"]], 'cycle: "a" waits for "a"'],
  [
    "a cycle, naming only the tasks on it",
    [
      ["after", 1, "b"],
      ["root", 1],
      ["a", 1, "root", "b"],
      ["b", 1, "a"],
    ],
    'cycle: "b" waits for "a" waits for "b"',
  ],
])("refuses %s", (_, tasks, message) => {
  expect(() => parseWorkflow(document(tasks))).toThrow(message);
});

test.each([
  [null, "no workflow.specification.tasks list"],
  [{ schemaVersion: "1.4", workflow: { tasks: [] } }, 'its schemaVersion is "1.4"'],
  [{ workflow: { specification: { tasks: [null] } } }, "workflow.specification.tasks[0].id must be a string"],
  [{ workflow: { specification: { tasks: [{ id: "a", parents: "b" }] } } }, "must be a list of ids"],
  [{ workflow: { specification: { tasks: [{ id: "a", children: ["b"] }] } } }, 'unknown child, "b"'],
  [{ workflow: { specification: { tasks: [{ id: "a" }] } } }, "no workflow.execution.tasks list"],
])("refuses the document %j", (value, message) => {
  expect(() => parseWorkflow(value)).toThrow(message);
});

test("refuses a runtime for a task that the specification lacks", () => {
  const extra = document(DIAMOND);
  extra.workflow.execution.tasks.push({ id: "ghost", runtimeInSeconds: 5 });
  expect(() => parseWorkflow(extra)).toThrow('task "ghost" is in workflow.execution.tasks but not in');
});

test("a cycle of 50,000 tasks gets a short message", () => {
  const tasks = chain(50_000);
  tasks[0].push("t49999");
  expect(() => parseWorkflow(document(tasks))).toThrow(/^the tasks form a cycle: .{1,150}$/);
});
