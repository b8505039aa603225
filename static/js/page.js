// What every page does: confirm, explain numbers, keep refused forms, and watch for news.
"use strict";

const POLL_MS = 2000;
const byId = (id) => document.getElementById(id);
const parseHtml = (html) => new DOMParser().parseFromString(html, "text/html");

function on(type, selector, handle, capture = false) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  }, capture);
}

function notify(text) {
  byId("notices").append(Object.assign(document.createElement("p"), { className: "toast", textContent: text }));
}

function whileVisible(poll) {
  const tick = () => document.hidden || poll();
  setInterval(tick, POLL_MS);
  document.addEventListener("visibilitychange", tick);
}

on("click", "button[data-confirm], form[data-confirm] button", (button, event) => {
  if (confirm(button.closest("[data-confirm]").dataset.confirm)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

on("click", ".toast", (toast) => toast.remove());
on("pointerdown", "main", () => byId("tray").replaceChildren());
on("animationend", ".toast", (toast, event) => event.animationName === "fade" && toast.remove());
on("click", "dialog", (dialog, event) => {
  const box = dialog.getBoundingClientRect();
  const outside = event.clientX < box.left || event.clientX > box.right || event.clientY < box.top || event.clientY > box.bottom;
  if (event.target === dialog && outside) dialog.close();
});
on("change", "[data-send]", (input) => input.form.requestSubmit());

on("click", "[data-copy]", (button) => {
  button.previousElementSibling.select();
  // navigator.clipboard is missing on a home network's plain HTTP.
  if (document.execCommand("copy")) notify("Copied.");
});

on("click", "[data-pin]", (button) => {
  byId("pin-title").textContent = button.dataset.label;
  byId("pin").querySelector("[name=path]").value = button.dataset.pin;
  byId("pin").showModal();
});

on("click", "[data-stat], [data-budget]", async (button) => {
  const query = new URLSearchParams({ ...button.dataset });
  try {
    const reply = await fetch(`${button.closest("[data-why]").dataset.why}&${query}`, { headers: { "HX-Request": "true" } });
    if (reply.status === 401) return notify("You are signed out. Reload the page to sign in.");
    byId("why-body").replaceChildren(...parseHtml(await reply.text()).body.childNodes);
    // A dialog closes the phone's live sheet, so open that again afterwards.
    const panel = button.closest(":popover-open");
    byId("why").onclose = () => panel?.showPopover();
    byId("why").showModal();
  } catch {
    notify("The server can't be reached.");
  }
});

// A double click on a form's button sends it once.
on("click", "form[method=post] button", (button, event) => event.detail > 1 && event.preventDefault());

// A form that is refused, or sent while signed out, comes back blank. Put back what was typed.
on("submit", "form[method=post]", (form) => {
  if (form.elements.login) return;
  const typed = [...form.elements]
    .filter((field) => /^(text|textarea|select-one|radio|checkbox)$/.test(field.type))
    .map(({ name, value, checked }) => ({ name, value, checked }));
  const action = form.getAttribute("action").replace(/\d+/g, "");
  const path = form.elements.path?.value;
  sessionStorage.sent = JSON.stringify({ action, path, typed, page: location.pathname, top: scrollY });
});

function restoreForm() {
  const sent = JSON.parse(sessionStorage.sent ?? "null");
  delete sessionStorage.sent;
  if (!sent) return;
  if (document.querySelector("[name=login]")) {
    sessionStorage.sent = JSON.stringify({ ...sent, interrupted: true });
    return;
  }
  const samePage = sent.page === location.pathname;
  if (sent.interrupted && samePage) notify("You had been signed out, so that wasn't sent. Send it again.");
  else if (!document.querySelector(".messages .error")) return samePage && sent.path && scrollTo(0, sent.top);
  const alike = [...document.forms].filter((form) => form.getAttribute("action")?.replace(/\d+/g, "") === sent.action);
  const form = alike.find((each) => each.elements.path?.value === sent.path) ?? alike.at(-1);
  for (const field of form?.elements ?? []) {
    const ticks = /radio|checkbox/.test(field.type);
    const was = sent.typed.find(({ name, value }) => name === field.name && (!ticks || value === field.value));
    if (was) Object.assign(field, ticks ? { checked: was.checked } : { value: was.value });
  }
}

async function watch() {
  const main = byId("main");
  try {
    const { status } = await fetch(main.dataset.watch, { headers: { "HX-Request": "true" } });
    if (status === 404 || status === 403) return location.reload();
    if (status !== 205) return;
    const reply = await fetch(location.href, { headers: { "X-Refresh": "true" } });
    const fresh = parseHtml(await reply.text()).getElementById("main");
    if (reply.ok && !reply.redirected && fresh) Morph.into(main, fresh);
  } catch {
    // Offline for now. The next poll tries again.
  }
}

restoreForm();
if (byId("main").dataset.watch) whileVisible(watch);
