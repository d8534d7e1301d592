// Conveniences only: every page works without them.

// A filter applies as soon as it is picked with the pointer. The keyboard steps through a list's
// options, so there it waits for Enter.
for (const form of document.querySelectorAll("form.filters")) {
  let pointer = false;
  form.addEventListener("pointerdown", () => (pointer = true));
  form.addEventListener("keydown", () => (pointer = false));
  form.addEventListener("change", ({ target }) => {
    if (pointer && target.matches("select")) form.requestSubmit();
  });
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (!value) formData.delete(name);
  });
}

const all = document.querySelector("[data-select-all]");
all?.form.addEventListener("change", ({ target }) => {
  const boxes = [...all.form.querySelectorAll("[name=number]")];
  if (target === all) for (const box of boxes) box.checked = all.checked;
  const count = boxes.filter((box) => box.checked).length;
  all.checked = count === boxes.length;
  all.indeterminate = count > 0 && !all.checked;
  all.form.querySelector("[data-selected]").textContent = `${count} selected`;
});

document.querySelector("form[data-submit-at-once]")?.submit();

const later = document.querySelector("a[data-follow-soon]");
if (later) setTimeout(() => later.click(), 2000);

for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => confirm(form.dataset.confirm) || event.preventDefault());
}

// A pane of pasted text opens at the failure.
const mark = document.querySelector(".pasted mark");
if (mark) {
  const pane = mark.closest(".scroll");
  pane.scrollTop = mark.getBoundingClientRect().top - pane.getBoundingClientRect().top - 120;
}

// The signature editor's preview follows the text.
const editor = document.querySelector("form[data-preview]");
if (editor) {
  const pane = document.getElementById("preview");
  let timer, request;
  const refresh = async (query = "") => {
    request?.abort();
    request = new AbortController();
    if (!query) pane.ariaBusy = "true";
    try {
      const options = { method: "POST", body: new FormData(editor), signal: request.signal };
      const response = await fetch(editor.dataset.preview + query, options);
      if (!response.ok || response.redirected) throw new Error(response.statusText);
      pane.innerHTML = await response.text();
    } catch (error) {
      if (error.name === "AbortError") return;
      pane.replaceChildren(document.getElementById("no-preview").content.cloneNode(true));
    }
    pane.ariaBusy = "false";
    // A quick first answer, then a fuller one.
    if (!query && pane.querySelector("[data-partial]")) refresh("?longer");
  };
  editor.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 600);
  });
  if (pane.ariaBusy === "true") refresh();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") document.querySelector(".switcher")?.removeAttribute("open");
  if (key === "Enter" && (event.ctrlKey || event.metaKey)) {
    if (target.matches("textarea")) target.form.querySelector("button").click();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("textarea, select, input:not([type=checkbox])")) return;
  const rows = [...document.querySelectorAll(".rows tbody tr:has(a.title)")];
  const at = rows.indexOf(target.closest("tr"));
  const search = document.querySelector("input[type=search]");
  if (key === "j") rows[at + 1]?.querySelector("a.title").focus();
  else if (key === "k") rows[at - 1]?.querySelector("a.title").focus();
  else if (key === "x") rows[at]?.querySelector("[name=number]")?.click();
  else if (key === "a" && rows.length) document.querySelector(".bulk button")?.focus();
  else if (key === "/" && search) search.select();
  else return;
  event.preventDefault();
});
