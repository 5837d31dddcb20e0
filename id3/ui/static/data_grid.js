// The Data page's table. It shows what Python sends, and reports each thing the user does.
const SPARE_ROWS = 5; // an empty table shows this many rows to type in

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// Setting a property to what it is would still have the browser lay the table out again.
function set(element, properties) {
  for (const [name, value] of Object.entries(properties)) if (element[name] !== value) element[name] = value;
}

function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) make(parent.children.length);
}

// What the user is typing at this moment is newer than anything from the server.
function fill(input, text, label) {
  if (input !== document.activeElement || input.value === input.sent) {
    if (input.value !== text) input.value = text;
    input.sent = input.value;
  }
  set(input, { ariaLabel: label });
}

function choose(cell, kind, options, chosen, label) {
  const select = cell.firstChild ?? add(cell, "select");
  const entries = Object.entries(options);
  resize(select, entries.length, () => add(select, "option"));
  entries.forEach(([value, text], at) => set(select.children[at], { value, text }));
  set(select, { value: chosen ?? "", hidden: chosen == null, ariaLabel: label });
  select.disabled = chosen === "class"; // it changes when another column is made the class
  select.dataset.kind = kind;
}

function cross(cell, kind) {
  add(cell, "button", { textContent: "×", className: "cross" }).dataset.kind = kind;
}

function name(button, text) {
  set(button, { title: text, ariaLabel: text });
}

function addRow(body, { columns }) {
  const row = add(body, "tr");
  const head = add(add(row, "th", { scope: "row" }), "div");
  add(head, "span");
  cross(head, "delete-row");
  for (const _ of columns) add(add(row, "td"), "input", { size: 1, sent: "" }).dataset.kind = "cell";
  add(row, "td", { className: "note" });
  return row;
}

function fillRow(row, { columns, rows, lines, top, words }) {
  const at = row.sectionRowIndex;
  const number = top + at + 1;
  set(row.querySelector("span"), { textContent: `${number}` });
  name(row.querySelector("button"), `${words.deleteRow} ${number}`);
  columns.forEach(({ name, role }, column) => {
    set(row.cells[column + 1], { className: role });
    fill(row.cells[column + 1].firstChild, rows[at]?.[column] ?? "", `${name}, ${words.row} ${number}`);
  });
  set(row.lastChild, { textContent: `${lines[at] ?? ""}` });
}

function drawHead(head, { columns, rows, lines, words }) {
  const kinds = ["name", "role", "values", "missing", "case"];
  resize(head, kinds.length, (at) => add(head, "tr", { className: kinds[at] }));
  kinds.forEach((kind, at) => {
    const row = head.rows[at];
    resize(row, columns.length + 2, (place) => add(row, !place || !at ? "th" : "td"));
    set(row.firstChild, { textContent: words[kind] });
    columns.forEach((column, place) => {
      const cell = row.cells[place + 1];
      const label = `${words[kind]}: ${column.name}`;
      set(cell, { className: column.role });
      if (kind === "role") choose(cell, kind, words.roles, column.role, label);
      else if (kind === "case") choose(cell, kind, words.cases, column.case, label);
      else if (kind === "missing") set(cell, { textContent: column.missing ?? "" });
      else if (kind === "values") set(cell, { textContent: column.values ?? "", title: column.tip ?? "" });
      else {
        if (!cell.firstChild) {
          add(add(cell, "div"), "input").dataset.kind = "rename";
          cross(cell.firstChild, "delete-column");
        }
        const [input, button] = cell.firstChild.children;
        fill(input, column.name, label);
        const longest = Math.max(0, ...rows.map((cells) => cells[place].length));
        cell.style.minWidth = `${Math.min(longest, 22) + 2}ch`; // an input does not widen its column
        name(button, `${words.deleteColumn} ${column.name}`);
      }
    });
  });
  set(head.rows[0].lastChild, { textContent: lines.length ? words.line : words.row });
  head.parentNode.classList.toggle("lines", lines.length > 0);
  head.lastChild.hidden = !columns.some((column) => column.case);
}

function draw(root) {
  const { data } = root;
  const table = root.querySelector("table");
  const [head, body] = table.children;
  if (table.columnCount !== data.columns.length) [head, body].forEach((part) => part.replaceChildren());
  table.columnCount = data.columns.length;
  drawHead(head, data);
  // Keep an empty row that the user has moved into.
  const inUse = body.contains(document.activeElement) && document.activeElement.closest("tr");
  const typing = inUse && document.activeElement.matches("input") ? inUse.sectionRowIndex + 1 : 0;
  const count = Math.max(data.rows.length, typing, data.top ? 0 : SPARE_ROWS);
  resize(body, count, () => addRow(body, data));
  for (const row of body.rows) fillRow(row, data);
  const [rowButton, columnButton] = root.lastChild.children;
  set(rowButton, { textContent: `+ ${data.words.addRow}`, hidden: !data.last });
  set(columnButton, { textContent: `+ ${data.words.addColumn}` });
}

function send(root, element, kind = element.dataset.kind, text = element.value) {
  const { token, top, left } = root.data;
  const cell = element.closest("td, th");
  const row = cell?.closest("tbody") ? top + cell.parentNode.sectionRowIndex : 0;
  const column = left + Math.max((cell?.cellIndex ?? 0) - 1, 0);
  element.sent = element.value;
  outbox.send("edit", { token, kind, row, column, text });
}

function moveTo(root, at, column) {
  const body = root.querySelector("tbody");
  if (at === body.rows.length && root.data.last) fillRow(addRow(body, root.data), root.data);
  const input = body.rows[at]?.cells[column].firstChild;
  input?.focus();
  input?.select();
}

function build(parent) {
  const root = add(parent, "div", { className: "id3 data-sheet" });
  root.dataset.testid = "data-grid";
  const table = add(add(root, "div", { className: "sheet-scroll" }), "table");
  add(table, "thead");
  const body = add(table, "tbody");
  const buttons = add(root, "div", { className: "sheet-buttons" });
  add(buttons, "button").onclick = () => {
    const first = root.data.columns.findIndex(({ role }) => role !== "id");
    moveTo(root, body.rows.length, first + 1);
  };
  add(buttons, "button").dataset.kind = "add-column";

  const commit = ({ target }) => target.matches("input") && target.value !== target.sent && send(root, target);
  root.addEventListener("focusout", commit);
  root.onchange = (event) => (event.target.matches("select") ? send(root, event.target) : commit(event));
  root.onclick = ({ target, detail }) => {
    // The second half of a double click would delete whatever took the place of the first.
    if (!target.matches("button[data-kind]") || detail > 1) return;
    send(root, target);
    if (target.dataset.kind !== "delete-row") table.inert = true; // its columns are about to move
    else {
      const row = target.closest("tr");
      (row.nextSibling ?? row.previousSibling)?.querySelector("button").focus();
      row.remove();
    }
  };
  table.onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
    const inCell = body.contains(event.target);
    // Lines that come into an empty table, or in the place of its names, are a table of their own.
    const whole = text.includes("\n") && !(inCell && root.data.rows.length);
    if (!whole && !(inCell && /[\t\n]/.test(text))) return;
    event.preventDefault();
    if (whole) outbox.send("pasted", text);
    else send(root, event.target, "paste", text);
  };
  table.onkeydown = (event) => {
    const { target, key } = event;
    if (!target.matches("input") || event.isComposing) return; // Enter also picks a Chinese word
    if (key === "Escape") target.value = target.sent;
    const cell = target.closest("td, th");
    const row = body.contains(cell) ? cell.parentNode.sectionRowIndex : -1;
    // Tab runs on into the next row, past its delete button, which a typed space would press.
    const atEnd = row >= 0 && cell.cellIndex === root.data.columns.length;
    const goesOn = row + 1 < body.rows.length || (target.value !== target.sent && root.data.last);
    if (key === "Tab" && !event.shiftKey && atEnd && goesOn) {
      event.preventDefault();
      return moveTo(root, row + 1, 1);
    }
    const down = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[key];
    if (!down) return;
    event.preventDefault();
    commit(event);
    moveTo(root, row + down, cell.cellIndex);
  };
  return root;
}

// In a box that holds unsent typing, Ctrl+Z is the browser's own.
addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, shiftKey } = event;
  if (key?.toLowerCase() !== "z" || !(ctrlKey || metaKey) || shiftKey || !document.getElementById("grid-widget")) return;
  if (target.matches("textarea, input:not([type])") && target.value !== target.sent) return;
  event.preventDefault();
  outbox.send("undo", "");
});

widgets.grid = (element, data) => {
  const root = element.firstChild ?? build(element);
  root.data = data;
  if (outbox.has("edit")) return; // the page is ahead of this reply
  root.querySelector("table").inert = false;
  draw(root);
  if (!data.rows.length && document.activeElement?.name === "empty") moveTo(root, 0, 1);
};
