import { Idiomorph } from "idiomorph";

/** Makes `main` like `next`. What is being read stays where it is on the screen, and what was typed or unfolded stays so. */
export function update(main: HTMLElement, next: HTMLElement): void {
  const anchors = anchorsIn(main).map((element) => ({ element, top: element.getBoundingClientRect().top }));
  Idiomorph.morph(main, next, {
    callbacks: {
      beforeNodeMorphed: (node) => !(node instanceof HTMLElement && "keep" in node.dataset),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  const kept = anchors.find(({ element }) => element.isConnected);
  if (kept !== undefined) scrollBy(0, kept.element.getBoundingClientRect().top - kept.top);
}

/** A change would lose the selection, or move it onto other text. */
export function isSelecting(): boolean {
  return getSelection()?.isCollapsed === false;
}

/** What the user is most likely reading comes first: what has the pointer, or the focus, and then the screen from its top. */
function anchorsIn(main: HTMLElement): Element[] {
  const innermost = [...main.querySelectorAll("[id]:not(:has([id]))")].filter((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  const matching = (state: string): Element[] => innermost.filter((element) => element.matches(state));
  return [...matching(":hover"), ...matching(":focus-within"), ...innermost];
}
