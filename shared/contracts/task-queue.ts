/** Each wait ends in a task of its own, after the earlier waits, so that the window can answer between slow steps. */
export function taskQueue(page: { readonly hidden: boolean }): () => Promise<void> {
  let last = Promise.resolve()
  // Input and painting go first. But a hidden window holds back timers and background tasks, for up to a minute.
  const wait = (): Promise<void> =>
    scheduler.postTask(() => {}, { priority: page.hidden ? 'user-visible' : 'background' })
  return () => (last = last.then(wait))
}
