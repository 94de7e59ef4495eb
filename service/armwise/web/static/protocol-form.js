// The protocol's form works without this. It follows choices at once, changes rows without a new page,
// and guards what is not yet saved.
for (const form of document.querySelectorAll("form.derived")) {
  const fixed = JSON.parse(form.dataset.fixed ?? "{}");
  const controls = (part) => [...part.querySelectorAll("input, select, textarea")];
  const textOf = (control) => (control.type === "checkbox" && !control.checked ? "" : control.value.trim());
  const parsed = new Map();
  const parse = (json) => parsed.get(json) ?? parsed.set(json, JSON.parse(json)).get(json);

  // The same rules as `Choices` in conditions.py.
  function currentChoices() {
    const typed = controls(form).map((control) => [control.name, textOf(control)]);
    const texts = new Map([...Object.entries(fixed), ...typed].filter(([, text]) => text));
    const lists = new Set([...texts.keys()].map((name) => name.split("[")[0]));
    return function meet([operator, ...parts]) {
      if (operator === "is") return parts[1].includes(texts.get(parts[0]) ?? "");
      if (operator === "filled") return texts.has(parts[0]) || lists.has(parts[0]);
      if (operator === "not") return !meet(parts[0]);
      return operator === "all" ? parts.every(meet) : parts.some(meet);
    };
  }

  function follow() {
    const meet = currentChoices();
    for (const part of form.querySelectorAll("[data-when]")) {
      const applies = meet(parse(part.dataset.when));
      const filled = controls(part).some(textOf);
      // Only what is empty is hidden, so nothing that cannot be seen is ever sent.
      part.hidden = !(applies || filled || part.matches(".invalid") || part.contains(document.activeElement));
      showNote(part, filled && !applies);
    }
    for (const option of form.querySelectorAll("[data-offered]")) {
      option.hidden = option.disabled = !option.selected && !meet(parse(option.dataset.offered));
    }
    for (const option of form.querySelectorAll("[data-texts]")) {
      option.textContent = parse(option.dataset.texts).find(([when]) => meet(when))?.[1] ?? "Default";
    }
    for (const section of form.querySelectorAll("[data-section]")) {
      section.hidden = !section.querySelector(":scope > .boxes > :not([hidden])");
      const link = document.querySelector(`.with-contents > nav a[href="#${section.id}"]`);
      if (link) link.parentElement.hidden = section.hidden;
    }
  }

  function showNote(part, shown) {
    const note = part.querySelector(":scope > .inapplicable");
    note.querySelector("button").hidden = false;
    if (note.hidden !== shown) return;
    note.hidden = !shown;
    const described = part.matches("fieldset") ? part : controls(part)[0];
    const others = (described.getAttribute("aria-describedby") ?? "").split(" ").filter((id) => id && id !== note.id);
    described.setAttribute("aria-describedby", [...others, ...(shown ? [note.id] : [])].join(" "));
  }

  const rowsOf = (list) => [...list.querySelectorAll(":scope > .row")];

  // Names keep their indexes, since the server allows gaps. Only what people read is renumbered.
  function renumber(list) {
    const rows = rowsOf(list);
    rows.forEach((row, index) => {
      for (const number of row.querySelectorAll("[data-number]")) number.textContent = index + 1;
    });
    list.querySelector("[data-add]").disabled = rows.length >= Number(list.dataset.most);
  }

  function addRow(list) {
    const last = rowsOf(list).at(-1);
    const index = last ? Number(controls(last)[0].name.match(/\[(\d+)\]/)[1]) + 1 : 0;
    const pattern = list.querySelector("template");
    const row = document.importNode(pattern.content.firstElementChild, true);
    for (const element of row.querySelectorAll("*")) {
      for (const attribute of element.attributes) attribute.value = attribute.value.replaceAll("ROW", index);
    }
    pattern.before(row);
    renumber(list);
    controls(row)[0].focus();
  }

  function removeRows(list, rows) {
    for (const row of rows) row.remove();
    renumber(list);
    list.querySelector("[data-add]").focus();
  }

  function empty(part) {
    if (part.matches(".list")) return removeRows(part, rowsOf(part));
    const [control] = controls(part);
    if (control.type === "checkbox") control.checked = false;
    else control.value = "";
    control.focus();
  }

  form.addEventListener("click", (event) => {
    const button = event.target.closest("[data-add], [data-remove], [data-empty]");
    if (!button) return;
    event.preventDefault();
    if (button.matches("[data-add]")) addRow(button.closest(".list"));
    else if (button.matches("[data-remove]")) removeRows(button.closest(".list"), [button.closest(".row")]);
    else empty(button.closest(".field"));
    edited();
  });

  // Enter presses the button of the part that it was pressed in. It never activates.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    const part = event.target.closest("[data-enter]");
    part?.querySelector(`button[value="${part.dataset.enter}"]`).click();
  });

  // Says whether these boxes hold anything other than they did when the page came.
  function changeIn(selector) {
    const contents = () => {
      const filled = [...form.querySelectorAll(selector)].flatMap(controls).filter(textOf);
      return JSON.stringify(filled.map((control) => [control.name, textOf(control)]));
    };
    const atFirst = contents();
    return () => contents() !== atFirst;
  }
  const protocolChanged = changeIn("[data-enter=save]"), anythingChanged = changeIn("[data-section]");

  // Typing sends no request, so the session would lapse under someone who is at work.
  const BETWEEN_RENEWALS = 60000;
  let renewedAt = Date.now();
  function renewSession() {
    if (Date.now() - renewedAt < BETWEEN_RENEWALS) return;
    renewedAt = Date.now();
    fetch(form.getAttribute("action"), { method: "HEAD", redirect: "manual" }).catch(() => {});
  }

  function edited() {
    follow();
    renewSession();
    const note = form.querySelector("[data-stale]");
    if (note) note.hidden = !anythingChanged();
  }
  form.addEventListener("input", edited);

  // Sending the form loses nothing. After a download the page is still here, so each sending excuses one leaving.
  let sending = null;
  form.addEventListener("submit", (event) => (sending = event.submitter?.formTarget ? null : event));
  addEventListener("beforeunload", (event) => {
    const sent = sending && !sending.defaultPrevented;
    sending = null;
    if (!sent && (form.querySelector("[data-unsaved]") || protocolChanged())) event.preventDefault();
  });

  // Going back gives either the whole page as it was left or a fresh one, and never old values in new boxes.
  addEventListener("pageshow", () => {
    const results = form.querySelector("#simulation-results");
    results?.focus();
    results?.scrollIntoView();
  });
  follow();
}
