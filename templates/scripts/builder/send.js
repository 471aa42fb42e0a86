// Reading the orders over, adding words to them, and sending them.

import { byId, element } from "../shared/dom.js";
import { replacePage } from "./back.js";
import { ordersBlock } from "./block.js";
import { button, captioned, heading, menu, note, row, tick } from "./controls.js";
import { storage } from "./draft.js";
import { entries, faultIn } from "./entries.js";
import { newlyStored } from "./first-draft.js";
import { entryRow, offers } from "./form.js";
import { noteSent, sequel } from "./sent.js";
import { act, draft, page, sheet } from "./state.js";
import { typed } from "./typing.js";

/** @import { Choice, Path } from "./types.js" */

const LONGEST_SURE_MAILTO = 1900;
const LONGEST_TEXT = 20_000;
const PATIENCE_MS = 120_000;
const ADDRESS_KEY = `umpire ${sheet.game}`;

/** Set by `flagplot serve`, at a player's own link. */
const postTo = document.querySelector("meta[name=flagplot-post]")?.getAttribute("content");

/** The password lives here alone, and is gone when the page closes. */
const envelope = {
  password: "",
  address: storage.read(ADDRESS_KEY) ?? "",
  messageTo: "umpire",
  copied: "",
};

/** @type {{block: string, state: "" | "waiting" | "taken" | "refused" | "lost", text: string}} */
let answer = { block: "", state: "", text: "" };

export const listedEntries = () =>
  entries().filter(({ path }) => !["notes", "final"].includes(String(path[0])));

const block = () =>
  ordersBlock({
    ...draft.orders,
    player: sheet.player,
    turn: sheet.turn,
    password: envelope.password.trim(),
  });

function mailto() {
  /** @param {string} text */
  const encoded = (text) => encodeURIComponent(text.replaceAll("\n", "\r\n"));
  const subject = `${sheet.campaign}: orders for turn ${sheet.turn}`.replace(/[\s\p{C}]+/gu, " ");
  const address = encoded(envelope.address.trim()).replace("%40", "@");
  return `mailto:${address}?subject=${encoded(subject)}&body=${encoded(block())}`;
}

async function copy() {
  getSelection()?.selectAllChildren(byId("block"));
  const text = block();
  const isCopied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  if (isCopied) noteSent("copied");
  act(() => Object.assign(envelope, { copied: isCopied ? text : "" }));
}

/** The bar above his report says what is stored, so it is taken afresh from the server. */
async function renewBar() {
  const reply = await fetch(location.href);
  const served = new DOMParser().parseFromString(await reply.text(), "text/html");
  const bar = served.getElementById("link");
  if (served.getElementById("builder-data")?.textContent !== byId("builder-data").textContent)
    return;
  newlyStored(served); // He sent them from here, so a reload must not put them over his draft.
  if (bar) document.getElementById("link")?.replaceWith(bar);
}

/** @param {string} url */
async function post(url) {
  const [sent, { orders }] = [block(), draft];
  answer = { block: sent, state: "waiting", text: "" };
  try {
    const headers = { "Content-Type": "text/plain; charset=utf-8" };
    const reply = await fetch(url, {
      method: "POST",
      body: sent,
      headers,
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    sequel.url ||= reply.headers.get("Flagplot-Next") ?? "";
    answer = { block: sent, state: reply.ok ? "taken" : "refused", text: await reply.text() };
    if (reply.ok) noteSent("sent", orders);
    if (reply.ok && !sequel.url) renewBar().catch(() => {}); // The receipt has said it all.
  } catch {
    answer.state = "lost";
  }
  act();
  document.getElementById("answer")?.scrollIntoView({ block: "start" });
}

/** @type {(text: string) => HTMLElement[]} */
const paragraphs = (text) =>
  text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) =>
      element("p", { className: line.startsWith("* ") ? "item" : "" }, line.replace(/^\* /, "")),
    );

/** @param {string} url */
function posting(url) {
  const { state, text } = answer;
  const isCurrent = answer.block === block();
  const words = {
    "": "",
    waiting: "Sending…",
    taken: isCurrent
      ? "The umpire has your orders. This is his receipt."
      : "You have changed your orders since this receipt. Send them again.",
    refused: "These orders were not taken. Any that you sent before still stand.",
    lost: "No answer came, so these orders may not have arrived. Send them again: that does no harm.",
  }[state];
  const onward = () => replacePage(sequel.url);
  return [
    !sequel.url &&
      row(
        button("Send to the umpire", () => void post(url), {
          className: state === "taken" && isCurrent ? "" : "main",
          disabled: state === "waiting",
        }),
      ),
    element(
      "div",
      { id: "answer", role: "status" },
      note(words, state === "waiting" || (state === "taken" && isCurrent) ? "need" : "fault"),
      sequel.url && row(button("Open the new report", onward, { className: "main" })),
      paragraphs(text),
    ),
  ];
}

function mailing() {
  const exact = { autocomplete: "off", autocapitalize: "none", spellcheck: false };
  /** @param {string} password */
  const takePassword = (password) => Object.assign(envelope, { password });
  /** @param {string} address */
  const takeAddress = (address) =>
    storage.write(ADDRESS_KEY, Object.assign(envelope, { address }).address);
  const onclick = () => act(() => noteSent("put in a mail"));
  return [
    captioned(
      "Password",
      typed("input", "Password", envelope.password, takePassword, {
        ...exact,
        maxLength: 200,
        placeholder: "from your mail; not kept",
      }),
    ),
    captioned(
      "Umpire",
      typed("input", "Umpire", envelope.address, takeAddress, {
        ...exact,
        type: "email",
        placeholder: "his address",
      }),
    ),
    row(element("a", { id: "mail", className: "main", href: mailto(), onclick }, "Open as mail")),
    mailto().length > LONGEST_SURE_MAILTO &&
      note(
        "Some mail programs cut a mail this long. See that it ends with #end, or use Copy.",
        "fault",
      ),
  ];
}

/** @type {(name: string, path: Path) => HTMLElement} */
const prose = (name, path) =>
  typed(
    "textarea",
    name,
    draft.get(...path) ?? "",
    (text) => draft.set(path, text.trim() ? text : undefined),
    { rows: 2, maxLength: LONGEST_TEXT },
  );

export function sendPanel() {
  const { messageTo } = envelope;
  const listed = listedEntries().filter(
    ({ path }) => path[0] !== "messages" || path[1] !== messageTo,
  );
  const readers = sheet.correspondents.map((name) => /** @type {Choice} */ ([name, name]));
  const file = `data:application/yaml;charset=utf-8,${encodeURIComponent(block())}`;
  const onclick = () => act(() => noteSent("downloaded"));
  return [
    heading(`Orders for turn ${sheet.turn}`, "Whatever is not listed carries on."),
    element(
      "div",
      { className: "card plain" },
      listed.map(entryRow),
      page.game.warnings(),
      offers("", "player"),
    ),
    captioned(
      "Message to",
      menu("Message to", readers, messageTo, (to) => Object.assign(envelope, { messageTo: to })),
    ),
    prose("Message", ["messages", messageTo]),
    captioned("Notes to self", prose("Notes", ["notes"])),
    tick("Final: the turn need not wait for its deadline", Boolean(draft.get("final")), (isFinal) =>
      draft.set(["final"], isFinal || undefined),
    ),
    element(
      "div",
      {},
      entries().some(faultIn) &&
        note("The umpire will refuse these orders until what is in red is mended.", "fault"),
    ),
    postTo ? posting(postTo) : mailing(),
    row(
      button(envelope.copied === block() ? "Copied" : "Copy", () => void copy()),
      element("a", { id: "download", download: "orders.yaml", href: file, onclick }, "Download"),
    ),
    note(
      `${sheet.is_revision ? "These are added to" : "These replace, whole,"} any orders that you have already sent for turn ${sheet.turn}. The umpire's receipt confirms them.`,
    ),
    element("pre", { id: "block" }, block()),
    !draft.isKept && note("This viewer keeps no draft, so send before you close it."),
  ];
}
