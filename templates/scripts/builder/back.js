// The browser's Back button. Each thing that is open has an entry of its own in the history.
//
// An entry is added only as its thing is opened. Browsers skip those that a page adds after Back.

/** @type {() => number} */
const entries = () => history.state?.opened ?? 0;

/** Each thing that is open, topmost first, as the way to close it. */
let closers = () => /** @type {(() => void)[]} */ ([]);
/** Whether the history is on its way back to where this script has sent it. */
let isRewinding = false;
let afterwards = () => {};

/** To be called whenever something may have opened or closed. */
export function keepHistory() {
  const opened = closers().length;
  if (isRewinding) return;
  if (entries() > opened) {
    isRewinding = true;
    history.go(opened - entries());
    return;
  }
  try {
    for (let n = entries(); n < opened; n++) history.pushState({ opened: n + 1 }, "");
  } catch {
    // Some mail programs' viewers have no history. The page's own buttons do all that Back does.
  }
  afterwards();
  afterwards = () => {};
}

/**
 * Closes all that is open and loads a page in place of this one, leaving no entries behind.
 * @param {string} url
 */
export function replacePage(url) {
  afterwards = () => location.replace(url);
  for (const close of closers()) close();
  keepHistory();
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {typeof closers} whatIsOpen
 * @param {(action: () => void) => void} act Does something, and redraws.
 */
export function answerBack(dialog, whatIsOpen, act) {
  closers = whatIsOpen;
  addEventListener("popstate", () => {
    const open = closers();
    const left = isRewinding ? [] : open.slice(0, Math.max(open.length - entries(), 0));
    isRewinding = false;
    if (!left.length) keepHistory();
    else
      act(() => {
        for (const close of left) close();
      });
  });
  /** @param {Event} event */
  const closeTopmost = (event) => {
    event.preventDefault();
    act(closers()[0]);
  };
  // Android would give Back to the dialog, and close the whole of it. Older ones ask first.
  dialog.setAttribute("closedby", "none");
  dialog.addEventListener("cancel", (event) => event.cancelable && closeTopmost(event));
  dialog.addEventListener("close", keepHistory);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && dialog.open) closeTopmost(event);
  });
  keepHistory(); // A reload closes everything, and leaves the entries.
}
