// Sends a live page's edits one at a time, in order, until each is answered.
"use strict";

htmx.defineExtension("morph", {
  handleSwap(style, target, wrapper) {
    if (style !== "morph") return false;
    for (const fresh of [...wrapper.children]) if (byId(fresh.id)) Morph.into(byId(fresh.id), fresh);
    return [];
  },
});

const Outbox = {
  url: byId("main").dataset.live,
  version: byId("main").dataset.version,
  // Survives a reload, and a trip to the sign-in page.
  shelf: `outbox ${byId("main").dataset.player} ${byId("main").dataset.live}`,
  edits: [],
  refusals: document.getElementsByClassName("refusal"),
  busy: false,
  trouble: "",
  wantsNews: false,
  // controls.js fills these in.
  hooks: { sending() {}, accepted() {}, refused() {}, needsDice() {}, isTyping: () => false },
  whenEmpty: null,

  add(edit) {
    Outbox.edits.push(edit);
    Outbox.run();
    Outbox.changed();
  },

  poll(everything = false) {
    if (everything) Outbox.version = "";
    Outbox.wantsNews = true;
    Outbox.run();
  },

  // Polls take their turn in the same line, so an old reply can never land on a newer one.
  async run() {
    if (Outbox.busy) return;
    Outbox.busy = true;
    try {
      while (Outbox.edits.length || Outbox.wantsNews) await (Outbox.edits.length ? Outbox.send() : Outbox.catchUp());
    } catch (error) {
      // The next poll tries again.
      Outbox.trouble = error.cause ?? "The server can't be reached. Trying again…";
    }
    Outbox.busy = false;
    Outbox.changed();
  },

  async send() {
    const edit = Outbox.edits[0];
    // Fixed at the first try, so that a second can't undo or roll twice.
    edit.seen ??= Outbox.version;
    Outbox.hooks.sending(edit);
    const reply = await Outbox.fetch("edit/", { method: "POST", body: new URLSearchParams(edit) });
    const text = await reply.text();
    Outbox.edits.shift();
    if (reply.ok) {
      Outbox.hooks.accepted(edit);
      Outbox.show(reply, text);
    } else if (reply.status === 428) {
      Outbox.hooks.needsDice(edit, JSON.parse(text));
    } else {
      Outbox.hooks.refused(edit, reply.status === 422 ? text : parseHtml(text).body.textContent);
      Outbox.wantsNews = true;
    }
    Outbox.changed();
  },

  async catchUp() {
    Outbox.wantsNews = false;
    const reply = await Outbox.fetch(`news/?seen=${Outbox.version}`);
    if (reply.status === 200) Outbox.show(reply, await reply.text());
  },

  async fetch(path, options) {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
    const headers = { "HX-Request": "true", "X-CSRFToken": token };
    const reply = await fetch(Outbox.url + path, { ...options, headers, signal: AbortSignal.timeout(30000) });
    if (reply.status === 401) throw new Error("", { cause: "signed out" });
    if (reply.status >= 500 || [403, 404, 429].includes(reply.status)) {
      const ours = reply.status <= 500 && parseHtml(await reply.text()).body.textContent;
      throw new Error("", { cause: ours || "The server isn't answering. Trying again…" });
    }
    Outbox.trouble = "";
    return reply;
  },

  show(reply, html) {
    htmx.swap(byId("main"), html, { swapStyle: "none", settleDelay: 0 });
    Outbox.version = reply.headers.get("X-Version");
    for (const verb of ["undo", "redo"]) {
      document.querySelector(`[data-verb=${verb}]`)?.toggleAttribute("disabled", !reply.headers.get("X-Can")?.includes(verb));
    }
  },

  changed() {
    const { edits, trouble, hooks } = Outbox;
    sessionStorage[Outbox.shelf] = JSON.stringify(edits);
    const waiting = edits.length > 0 || hooks.isTyping();
    const failed = (trouble && edits.length) || Outbox.refusals.length;
    const [state, words] = failed ? ["failed", "Not saved"] : waiting ? ["saving", "Saving…"] : ["saved", "Saved"];
    const status = byId("status");
    if (status && status.className !== state) Object.assign(status, { className: state, textContent: words });
    Outbox.explain(edits.length || trouble === "signed out" ? trouble : "");
    if (!waiting) Outbox.whenEmpty?.();
  },

  explain(trouble) {
    if ((byId("trouble")?.dataset.cause ?? "") === trouble) return;
    byId("trouble")?.remove();
    if (!trouble) return;
    const line = Object.assign(document.createElement("p"), { id: "trouble", className: "callout error", textContent: trouble });
    line.dataset.cause = trouble;
    if (trouble === "signed out") {
      line.textContent = "You are signed out. Your edits are kept in this tab. ";
      line.append(Object.assign(document.createElement("a"), { href: location.href, textContent: "Sign in to save them" }));
    }
    byId("notices").prepend(line);
  },

  start() {
    Outbox.edits = JSON.parse(sessionStorage[Outbox.shelf] ?? "[]");
    // Their values aren't on this page yet, so ask for all of it afterwards.
    Outbox.edits.forEach((edit) => (edit.seen = ""));
    Outbox.changed();
    Outbox.run();
    whileVisible(Outbox.poll);
    addEventListener("online", () => Outbox.poll());
    addEventListener("pageshow", (event) => event.persisted && Outbox.poll());
  },
};
