// Turns what a person does on a live page into edits. No rule of any game is known here.
"use strict";

const TYPING_PAUSE_MS = 300;
const CHOICE = "#live .control :is(input, textarea, select)[name]";
const pauses = new Map();

const newId = () => [...crypto.getRandomValues(new Uint8Array(6))].map((n) => n.toString(16).padStart(2, "0")).join("");
const fieldsAt = (path) => [...document.getElementsByName(path)].filter((field) => field.matches(CHOICE));
const isQueued = (path) => Outbox.edits.some((edit) => edit.verb === "set" && edit.path === path);
const valueOf = (field) => (field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value);

function set(field) {
  clearTimeout(pauses.get(field));
  pauses.delete(field);
  const edit = { verb: "set", path: field.name, value: valueOf(field) };
  const last = Outbox.edits.findLast((each) => each.path === field.name);
  const repeats = /^(text|range)/.test(field.type) && !field.ariaInvalid && edit.value === (last?.value ?? field.defaultValue);
  repeats ? Outbox.changed() : Outbox.add(edit);
}

function act(edit) {
  [...pauses.keys()].forEach(set);
  Outbox.add({ row: newId(), ...edit });
}

function step(field, by) {
  const from = parseInt(field.value.replace("−", "-"), 10) || 0;
  field.value = Math.min(Math.max(from + by, field.min || field.ariaValueMin), field.max || field.ariaValueMax);
  set(field);
}

function clearRefusal(field) {
  field.ariaInvalid = null;
  field.closest(".control").querySelector(".refusal")?.remove();
}

const differs = Morph.isUnsent;
Morph.isUnsent = (field) => differs(field) || pauses.has(field) || (field.matches(CHOICE) && isQueued(field.name));

Outbox.hooks = {
  isTyping: () => pauses.size > 0,

  sending(edit) {
    const [field] = edit.verb === "set" ? fieldsAt(edit.path) : [];
    if (field) edit.was ??= Morph.known(field) ?? "";
  },

  // The server now has this value, so it becomes the field's default.
  accepted({ verb, path, value }) {
    const fields = verb === "set" ? fieldsAt(path) : [];
    const hasNewer = isQueued(path) || fields.some((field) => pauses.has(field));
    const shown = fields.map((field) => ({ value: field.value, checked: field.checked }));
    fields.forEach((field, place) => {
      const ticks = /radio|checkbox/.test(field.type);
      clearRefusal(field);
      if (field.options) [...field.options].forEach((option) => (option.defaultSelected = option.value === value));
      else if (ticks) field.defaultChecked = value === (field.type === "radio" ? field.value : "yes");
      else field.defaultValue = value;
      const wanted = hasNewer ? shown[place] : { value, checked: field.defaultChecked };
      if (ticks) field.checked = wanted.checked;
      else if (field.value !== wanted.value) field.value = wanted.value;
    });
  },

  refused({ verb, path, value }, message) {
    const [field] = verb === "set" ? fieldsAt(path) : [];
    if (!field) {
      const box = verb === "add" && document.querySelector(`form[data-path="${CSS.escape(path)}"] input`);
      if (box && !box.value) box.value = value;
      return notify(message);
    }
    clearRefusal(field);
    field.ariaInvalid = "true";
    const refusal = { className: "refusal problem error", role: "alert", textContent: message };
    field.closest(".control").append(Object.assign(document.createElement("p"), refusal));
  },

  needsDice(edit, { question, refusal, accepted }) {
    const dialog = byId("real-dice"), form = dialog.querySelector("form");
    byId("real-dice-question").textContent = question;
    form.querySelector(".problem").textContent = refusal;
    if (!refusal) form.reset();
    form.onsubmit = ({ submitter }) =>
      submitter.value && Outbox.add({ ...edit, real_dice: [...accepted, form.elements.faces.value].join("\n") });
    dialog.showModal();
  },
};

on("input", CHOICE, (field) => {
  if (!/^(text|range)/.test(field.type)) return;
  clearTimeout(pauses.get(field));
  pauses.set(field, setTimeout(set, TYPING_PAUSE_MS, field));
  Outbox.changed();
});
on("change", CHOICE, set);
on("focusout", "[data-behind]", (field) => {
  delete field.dataset.behind;
  if (field.matches(CHOICE)) Outbox.poll(true);
});

on("click", "[data-step]", (button) => step(button.parentElement.querySelector("input"), +button.dataset.step));
on("keydown", "[role=spinbutton]", (field, event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  step(field, by);
});

on("click", "button[data-verb]", (button, event) => {
  const { verb, path = "", value = "" } = button.dataset;
  // A double click must not roll twice, or hit the row that moves under the pointer.
  const once = ["do", "add", "remove", "unmove"].includes(verb);
  if (once && (event.detail > 1 || (verb === "do" && Outbox.edits.some((edit) => edit.verb === "do")))) return;
  const real = verb === "do" && path !== "finish" && byId("use-real-dice")?.checked;
  if (verb === "remove") button.closest(".list").querySelector(":scope > .list-end form button").focus({ preventScroll: true });
  act({ verb, path, value, ...(real && { real_dice: "" }) });
});

on("submit", "form[data-verb]", (form, event) => {
  event.preventDefault();
  const { verb, path } = form.dataset, data = new FormData(form);
  act({ verb, path, value: verb === "add" ? (data.get("value") ?? "") : `${new URLSearchParams(data)}` });
  if (verb === "add") form.reset();
});

// Leaving waits for the outbox, so that the next page shows every edit.
function afterSaving(event, go) {
  [...pauses.keys()].forEach(set);
  if (!Outbox.edits.length || event.target.closest("#trouble")) return;
  event.preventDefault();
  Outbox.whenEmpty = () => {
    Outbox.whenEmpty = null;
    if (!Outbox.refusals.length) setTimeout(go);
  };
}
on("click", "a[href]", (link, event) => event.ctrlKey || event.metaKey || afterSaving(event, () => link.click()));
on("submit", "form[method=post]", (form, event) => afterSaving(event, () => form.requestSubmit(event.submitter)));
addEventListener("beforeunload", (event) => {
  [...pauses.keys()].forEach(set);
  if (Outbox.edits.length && Outbox.trouble !== "signed out") event.preventDefault();
});

on("change", "#use-real-dice", (box) => (sessionStorage.realDice = box.checked));
if (byId("use-real-dice")) byId("use-real-dice").checked = sessionStorage.realDice === "true";

Outbox.start();
