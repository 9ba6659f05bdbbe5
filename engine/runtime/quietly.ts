/** For what a visit can do without: storage that is full or blocked, or someone else's widget. */
export function quietly<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
