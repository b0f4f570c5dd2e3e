import { Page } from "./page.js";

/** Fills the unused entries. No narrowest page starts where it does, so it never matches. */
const NO_PAGE = Page.root();

/**
 * A direct-mapped cache of the narrowest pages, which finds a composition's page without descending the tree.
 * A collision just forgets a page until it is next found the long way.
 */
export class Directory {
  /** A power of two long, and at least twice the number of pages. */
  private entries = [NO_PAGE];
  private pages = 0;

  get(composition: number): Page | undefined {
    const page = this.entries[this.indexOf(composition)];
    return page.base === composition - (composition & 31) ? page : undefined;
  }

  remember(page: Page): void {
    this.entries[this.indexOf(page.base)] = page;
  }

  /** Counts a new page. Growing forgets the others. */
  add(page: Page): void {
    if (++this.pages * 2 > this.entries.length) {
      this.entries = new Array<Page>(this.entries.length * 8).fill(NO_PAGE);
    }
    this.remember(page);
  }

  delete(page: Page): void {
    this.pages--;
    this.entries[this.indexOf(page.base)] = NO_PAGE;
  }

  private indexOf(composition: number): number {
    return (composition >> 5) & (this.entries.length - 1);
  }
}
