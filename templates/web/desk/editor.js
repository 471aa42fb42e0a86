// The scenario editor. Every change is sent at once, and the server edits the file's own text.

import { Chart } from "./chart.js";
import { Fields } from "./fields.js";
import { element, freeName, isMapping, spelt, valueAt } from "./tree.js";

const {
  model,
  suggestions,
  state: first,
} = JSON.parse(document.getElementById("data").textContent);
const part = (id) => document.getElementById(id);
const COLOURS = ["#12466e", "#b5380b", "#1d6b3c", "#6b3fa0", "#8a6100"];
const NEUTRAL = "#5b6772";

/** What a tap can add: where it goes, and what it starts as. Each is offered if the model has it. */
const TOOLS = {
  Force: { key: "forces", ofSide: true, make: (at) => ({ at, ships: [{ class: "" }] }) },
  Ship: { key: "ships", ofSide: true, make: (at) => ({ type: "DD", at }) },
  Base: { key: "bases", ofSide: true, make: (at) => ({ at }) },
  Submarine: { key: "submarines", ofSide: true, make: (at) => ({ at, radius: "30" }) },
  Minefield: { key: "minefields", ofSide: true, make: (at) => ({ at, radius: "5", odds: "10%" }) },
  Cloud: { key: "weather", make: (at) => ({ at, radius: "100" }) },
  Place: { key: "places", make: (at) => at },
};

/** The keys that are shown though they are empty, by the key that holds them. */
const USUAL = {
  "": ["description", "last_turn", "rules", "weather", "places", "aircraft", "torpedoes"],
  rules: ["combat", "rounds"],
  sides: ["nation", "briefing", "objectives", "forces", "bases", "submarines", "searches"],
  forces: ["course", "speed", "route"],
  ships: ["name", "class", "course", "mounts", "aircraft"],
  bases: ["port", "aircraft"],
  weather: ["course", "speed"],
  objectives: ["points", "sink", "reach", "hold"],
  aircraft: ["speed", "search", "strike"],
};

let state = first;
let [chosen, aim, sheetShown, waiting, queue] = [null, null, null, 0, Promise.resolve()];
const earlier = [];

const fields = new Fields(model, state.tree ?? {}, {
  changed: (tree) => save({ tree }),
  draw: drawForm,
  usual: (path) => USUAL[path.at(-2)] ?? USUAL[path.at(-1) ?? ""],
  offered: (path) => (path.at(-1) in suggestions ? `offered-${path.at(-1)}` : null),
  offeredNames: (path) => (path.at(-2) === "aircraft" ? "offered-plane" : null),
  pick: (path) => takeAim("Tap the chart.", async (at) => put(path, await written(at))),
  renamed(old, path) {
    if (String(chosen) === String(old)) chosen = path;
  },
});

const chart = new Chart(part("chart"), {
  tapped(at) {
    const act = aim?.act;
    if (!act) return choose(null);
    if (!aim.isWorld) takeAim();
    act(at);
  },
  chose: (mark) => choose(mark.owner),
  async moved(mark, at) {
    chosen = mark.owner;
    put(mark.path, await written(at));
  },
  boxed: setSea,
});

async function ask(address, options) {
  const reply = await fetch(address, options);
  return { status: reply.status, ...(await reply.json()) };
}

const written = async ([x, y]) => (await ask(`position?x=${x}&y=${y}`)).position;

function put(path, value) {
  fields.set(path, value);
  drawForm();
}

/** Changes go one at a time, each naming the version that it was made on. */
function save(change, isUndo = false) {
  waiting += 1;
  part("saved").textContent = "Saving…";
  const lineage = fields.lineage;
  queue = queue.then(async () => {
    const notice = lineage === fields.lineage ? await send(change, isUndo) : state.notice;
    waiting -= 1;
    state.notice = notice;
    part("saved").textContent = notice ? "Not saved" : waiting ? "Saving…" : "Saved";
    await show();
  });
}

/** Gives what went wrong, if anything did. */
async function send(change, isUndo) {
  const body = JSON.stringify({ version: state.version, ...change });
  let reply;
  try {
    reply = await ask("save", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
  } catch {
    return "The desk does not answer. Is it still running? Your next change will try again.";
  }
  if (reply.status === 200 && !isUndo && reply.text !== state.text) earlier.push(state.text);
  if (!reply.refused) state = reply;
  if (reply.status !== 200 || "text" in change) {
    // Any change that still waits was made on values that no longer stand.
    Object.assign(fields, { tree: state.tree ?? {}, lineage: {} });
    drawForm();
  }
  if (reply.status !== 409) return reply.refused?.join(" ");
  return "The file was changed in another tab or program, so your last change was not made. This is how it stands.";
}

async function show() {
  part("title").textContent = valueAt(fields.tree, ["name"]) || "Scenario";
  part("undo").disabled = !earlier.length;
  if (document.activeElement !== part("text")) part("text").value = state.text;
  drawProblems();
  drawTools();
  drawMarks();
  if (state.sheet && state.sheet !== sheetShown && !aim?.isWorld) {
    sheetShown = state.sheet;
    await ask("chart").then(
      (sheet) => chart.showSheet(sheet),
      () => (sheetShown = null),
    );
  }
}

function drawProblems() {
  const line = ({ text, line, path }) => {
    const onclick = () => (path.length && state.tree ? reveal(path) : revealLine(line));
    const place =
      path
        .filter((key) => typeof key === "string")
        .slice(-3)
        .join(" › ") ||
      (line && `Line ${line}`);
    return element(
      "p",
      {},
      place && element("button", { type: "button", onclick }, place),
      place && ": ",
      text,
    );
  };
  const lines = [
    state.notice && element("p", {}, element("b", {}, state.notice)),
    ...state.problems.map(line),
  ];
  const isWrong = lines.some(Boolean);
  const note =
    isWrong || state.cautions.length
      ? element(
          "div",
          { class: isWrong ? "note bad" : "note" },
          ...lines,
          ...state.cautions.map(line),
        )
      : element("div", { class: "note good" }, element("p", {}, "Ready to play."));
  part("problems").replaceChildren(note);
}

function reveal(path) {
  chosen = null;
  fields.open(path);
  fields.redraw(path);
}

function revealLine(line) {
  const [text, lines] = [part("text"), state.text.split(/\r?\n/)];
  const start = lines.slice(0, line - 1).join("\n").length + (line > 1);
  part("as-text").open = true;
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
}

function drawForm() {
  if (chosen && valueAt(fields.tree, chosen) === undefined) chosen = null;
  if (!state.tree) {
    part("as-text").open = true;
    return part("form").replaceChildren();
  }
  if (!chosen) return part("form").replaceChildren(fields.record(model.top, [], ["kind", "mail"]));
  const spec = fields.specAt(chosen);
  const branch = fields.branchOf(spec, valueAt(fields.tree, chosen));
  const back = element(
    "button",
    { type: "button", onclick: () => choose(null) },
    "‹ The whole scenario",
  );
  const body = branch ? fields.parts(branch, chosen) : fields.labelled("At", spec, chosen);
  const name =
    typeof chosen.at(-1) === "string" ? fields.namer(chosen) : element("h2", {}, "Cloud");
  const head = element(
    "div",
    { class: "line entry" },
    name,
    fields.remover(chosen, `${chosen.at(-1)}`),
  );
  part("form").replaceChildren(element("div", { class: "line entry" }, back), head, body);
}

function choose(path) {
  chosen = path;
  if (path) fields.open([...path, "ships"]);
  drawForm();
  drawMarks();
}

const sidesKey = () => spelt(fields.tree, "sides");
const sideNames = () =>
  Object.keys(isMapping(fields.tree[sidesKey()]) ? fields.tree[sidesKey()] : {});

/** Each position, as part of the thing that it belongs to: a force, say, for a point of its route. */
function drawMarks() {
  const last = new Map();
  chart.marks = state.marks.map(({ path, at }) => {
    const ofSide = path[0] === sidesKey();
    const owner = path.slice(
      0,
      ofSide ? (path[2] === "deploy" ? 3 : 4) : path[0] === "map" ? 3 : 2,
    );
    const isMain =
      path.length === owner.length || (path.length === owner.length + 1 && path.at(-1) === "at");
    const own = isMain ? (valueAt(fields.tree, owner) ?? {}) : {};
    const kind = isMain ? owner.at(-2) : "";
    const mark = {
      path,
      at,
      owner,
      kind,
      label: isMain && typeof owner.at(-1) === "string" ? owner.at(-1) : "",
      colour: ofSide ? COLOURS[sideNames().indexOf(path[1]) % COLOURS.length] : NEUTRAL,
      radius: parseFloat(own.radius),
      course: kind !== "weather" && parseFloat(own.course),
      from: last.get(String(owner)),
      isChosen: isMain && String(owner) === String(chosen),
    };
    last.set(String(owner), mark);
    return mark;
  });
  chart.draw();
}

function drawTools() {
  const side = part("side");
  const [was, focused] = [side.value, document.activeElement.closest("#tools button")?.textContent];
  side.replaceChildren(...sideNames().map((name) => element("option", {}, name)));
  if (sideNames().includes(was)) side.value = was;
  const has = (path, key) =>
    fields.fieldsOf(fields.specAt(path)).some((field) => field.key === key);
  const button = (name, act) => {
    const onclick = () => (aim?.tool === name ? takeAim() : act());
    return element(
      "button",
      { type: "button", "aria-pressed": `${aim?.tool === name}`, onclick },
      name,
    );
  };
  const buttons = Object.entries(TOOLS)
    .filter(([, tool]) => has(tool.ofSide ? ["sides", "any"] : [], tool.key))
    .map(([name, tool]) =>
      button(name, () =>
        takeAim(`Tap where the ${name.toLowerCase()} goes.`, (at) => add(name, tool, at), name),
      ),
    );
  if (has([], "map")) buttons.push(button("Choose a sea", chooseSea));
  part("tools").replaceChildren(...(state.tree ? buttons : []));
  buttons.find((each) => each.textContent === focused)?.focus();
}

/** Have the next tap do something; or, with no arguments, nothing. */
function takeAim(hint = "", act = null, tool = "") {
  if (aim?.isWorld) sheetShown = null;
  aim = act && { act, tool };
  chart.mode = act ? "tap" : "";
  part("chart").classList.toggle("aiming", Boolean(act));
  part("hint").textContent = hint;
  if (act) part("chart").focus();
  show();
}

async function add(name, tool, at) {
  const above = tool.ofSide ? [sidesKey(), part("side").value] : [];
  const holder = [...above, spelt(valueAt(fields.tree, above), tool.key)];
  const position = await written(at);
  const held = valueAt(fields.tree, holder);
  const isList = fields.specAt(holder).form === "list";
  const path = [...holder, isList ? (held?.length ?? 0) : freeName(held, name)];
  fields.set(path, tool.make(position));
  if (tool.key === "forces") fields.open([...path, "ships", 0]);
  choose(path);
}

/** By a drag, or by two taps on opposite corners. */
async function chooseSea() {
  takeAim("Fetching the world…");
  const world = await ask("/world");
  const firstCorner = (at) => {
    part("hint").textContent = "Tap the opposite corner.";
    aim.act = (other) => setSea(at, other);
  };
  takeAim("Drag a box round your sea.", firstCorner, "Choose a sea");
  aim.isWorld = true;
  chart.mode = "box";
  chart.showWorld(world);
}

function setSea([x, y], [u, v]) {
  const angle = (degrees, letters) => `${Math.abs(degrees)}${letters[+(degrees < 0)]}`;
  const longitude = (degrees) => angle(((degrees + 540) % 360) - 180, "EW");
  const key = spelt(fields.tree, "map");
  const { width, height, ...kept } = isMapping(fields.tree[key]) ? fields.tree[key] : {};
  const edges = {
    north: angle(Math.ceil(Math.max(y, v)), "NS"),
    south: angle(Math.floor(Math.min(y, v)), "NS"),
    west: longitude(Math.floor(Math.min(x, u))),
    east: longitude(Math.ceil(Math.max(x, u))),
  };
  fields.open([key]);
  chosen = null;
  put([key], { ...kept, ...edges });
  takeAim();
}

for (const [key, offered] of Object.entries(suggestions)) {
  const options = offered.map(([value, words]) => element("option", { value }, words));
  document.body.append(element("datalist", { id: `offered-${key}` }, ...options));
}
part("text").addEventListener("change", ({ target }) => {
  save({
    text: state.text.includes("\r\n") ? target.value.replaceAll("\n", "\r\n") : target.value,
  });
});
part("undo").addEventListener("click", async () => {
  await queue;
  if (earlier.length) save({ text: earlier.pop() }, true);
});
part("zoom-in").addEventListener("click", () => chart.zoom(1.5));
part("zoom-out").addEventListener("click", () => chart.zoom(1 / 1.5));
addEventListener("keydown", ({ key }) => key === "Escape" && takeAim());
addEventListener("beforeunload", (event) => {
  document.activeElement.blur();
  if (waiting) event.preventDefault();
});
// Starting or rehearsing waits for the last change to be saved.
document.querySelector(".heading").addEventListener("click", (event) => {
  const leaving = event.target.closest("#start, form button");
  if (!leaving || !waiting) return;
  event.preventDefault();
  queue.then(() => leaving.click());
});
drawForm();
show();
