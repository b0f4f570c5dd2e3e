const EXTENSIONS = { ts: "ts", typescript: "ts", js: "js", javascript: "js" };

/** A `// =>` comment belongs to the nearest `console.log(` before it. */
const CHECKED_LOG = /console\.log\(((?:(?!console\.log\().)*?)\/\/ => ?([^\n]*)/gs;

/**
 * The programs on a page. Every ts or js block is one, unless it follows `<!-- not run: reason -->`, or starts
 * with `// file: NAME`: such a block is a file that lies beside each program on its page.
 */
export function snippetsOf({ path, tokens }) {
  const files = {};
  const snippets = [];
  for (const [index, { type, info, content, map }] of tokens.entries()) {
    const extension = type === "fence" && EXTENSIONS[info.match(/^\w*/)[0]];
    if (!extension || /^<!-- not run: \S/.test(tokens[index - 1]?.content ?? "")) continue;
    const file = content.match(/^\/\/ file: (\S+)/)?.[1];
    if (file) {
      files[file] = content;
      continue;
    }
    const expected = [];
    const code = content.replace(
      CHECKED_LOG,
      (_, rest, text) => `checkedLog(${expected.push(text) - 1}, ${rest}`,
    );
    // The padding makes a line number in any error the page's own.
    const source = "\n".repeat(map[0] + 1) + code;
    snippets.push({ name: `${path}:${map[0] + 1}`, main: `snippet.${extension}`, source, expected, files });
  }
  return snippets;
}
