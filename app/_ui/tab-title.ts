/** Gives the title of a page's tab, which ends with the site's name. */
export function tabTitle(page: string): string {
  return `${page} · MARK`;
}
