// Makes an element match new markup while keeping its nodes, so that focus, caret and scroll survive.
"use strict";

// Lights up a number that changed, if it is in view. In a few steps, since a phone repaints it for each.
const highlighter = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    highlighter.unobserve(target);
    if (!isIntersecting) continue;
    target.highlight?.cancel();
    target.highlight = target.animate([{ backgroundColor: "#f5b93e99", offset: 0 }], { duration: 1000, easing: "steps(4)" });
  }
});

const Morph = {
  // Whether a field holds something that the server doesn't have yet. The outbox adds to this.
  isUnsent(field) {
    if (field.type === "hidden") return false;
    if (field.options) return field.value !== Morph.known(field);
    if (field.type === "checkbox") return field.checked !== field.defaultChecked;
    if (field.type === "radio") return Morph.radios(field).some((r) => r.checked !== r.defaultChecked);
    return field.value !== field.defaultValue;
  },

  // The value that the server last gave a field.
  known(field) {
    if (field.options) return ([...field.options].find((o) => o.defaultSelected) ?? field.options[0])?.value;
    if (field.type === "checkbox") return field.defaultChecked ? "yes" : "no";
    if (field.type === "radio") return Morph.radios(field).find((r) => r.defaultChecked)?.value ?? "";
    return field.defaultValue;
  },

  radios: (radio) => [...document.getElementsByName(radio.name)].filter((r) => r.form === radio.form),

  isTyping: (field) => field === document.activeElement && /^text/.test(field.type),

  into(old, fresh) {
    const fields = [...old.querySelectorAll("input, textarea, select")];
    Morph.node(old, fresh, new Set(fields.filter((field) => Morph.isUnsent(field))));
  },

  node(old, fresh, unsent) {
    if (old.isEqualNode(fresh)) return;
    if (old.nodeType !== Node.ELEMENT_NODE) {
      old.nodeValue = fresh.nodeValue;
      const number = old.parentElement?.closest(".num");
      if (number) highlighter.observe(number);
    } else if (old.matches("[data-keep]")) {
      // The page's own scripts look after it.
    } else if (old.matches("input, textarea, select")) {
      Morph.field(old, fresh, unsent);
    } else {
      Morph.attributes(old, fresh);
      Morph.children(old, fresh, unsent);
    }
  },

  field(old, fresh, unsent) {
    if (unsent.has(old) || old.type === "file") return;
    if (Morph.isTyping(old)) {
      // Its turn comes when the person leaves it.
      if (old.value !== fresh.value) old.dataset.behind = "";
      return;
    }
    const { value, checked } = fresh;
    Morph.attributes(old, fresh);
    if (old.innerHTML !== fresh.innerHTML) old.replaceChildren(...fresh.childNodes);
    if (old.value !== value) old.value = value;
    if (old.checked !== checked) old.checked = checked;
  },

  attributes(old, fresh) {
    for (const name of old.getAttributeNames()) {
      if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
    }
    for (const name of fresh.getAttributeNames()) {
      const value = fresh.getAttribute(name);
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
  },

  keyOf(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
    const what = node.getAttribute("name") ?? node.getAttribute("action")?.replace(/\d+/g, "");
    return node.getAttribute("id") ?? (node.matches(".refusal") ? ".refusal" : `${node.nodeName} ${what}`);
  },

  children(parent, fresh, unsent) {
    const { keyOf } = Morph, olds = [...parent.childNodes], news = [...fresh.childNodes];
    // Most often only text has changed, and nothing has to move.
    if (olds.length === news.length && olds.every((child, place) => keyOf(child) === keyOf(news[place]))) {
      return olds.forEach((child, place) => Morph.node(child, news[place], unsent));
    }
    const pool = new Map();
    for (const child of olds) {
      if (!child.matches?.(".refusal")) pool.get(keyOf(child))?.push(child) ?? pool.set(keyOf(child), [child]);
    }
    const wanted = news.map((child) => {
      const match = pool.get(keyOf(child))?.shift();
      if (match) Morph.node(match, child, unsent);
      return match ?? child;
    });
    for (const leftover of [...pool.values()].flat()) leftover.remove();
    // Moving the focused element would blur it, so the others are put around it.
    const focused = wanted.findIndex((node) => node.contains(document.activeElement));
    let next = parent.firstChild;
    wanted.forEach((node, place) => {
      if (node === next || place === focused) next = node.nextSibling;
      else parent.insertBefore(node, next);
    });
  },
};
