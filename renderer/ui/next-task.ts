let last = Promise.resolve()

/** Resolves in a task of its own, after those who asked earlier, so that the window can answer between slow steps. */
export function nextTask(): Promise<void> {
  // Input and painting go first. But a hidden window holds back timers and background tasks, for up to a minute.
  const wait = (): Promise<void> =>
    scheduler.postTask(() => {}, { priority: document.hidden ? 'user-visible' : 'background' })
  return (last = last.then(wait))
}
