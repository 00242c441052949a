// Pages whose markup comes from other people's libraries. Each reports what was saved to `/saved`.
const SAVE = `const save = (value) => fetch("/saved", { method: "POST", body: JSON.stringify(value) })
  .then((response) => response.text())
  .then(() => (document.querySelector("#said").textContent = "Saved, thank you"));`;
const CITIES = ["Oslo", "Lima", "Cairo", "Osaka", "Perth"];
const ROWS = JSON.stringify(
  Array.from({ length: 100 }, (_, index) => ({
    code: `INV-${1001 + index}`,
    city: CITIES[index % 5],
    amount: 17 * index,
    note: "none",
  })),
);

const page = (
  title,
  files,
  body,
  script,
) => `<!doctype html><meta charset=utf-8><title>${title}</title><link rel=icon href=data:,>
  ${files.map((file) => (file.endsWith(".css") ? `<link rel=stylesheet href=/${file}>` : `<script src=/${file}></script>`)).join("")}
  <h1>${title}</h1><p id=said></p>${body}<script>${SAVE}${script}</script>`;

export const PAGES = {
  "/json-editor": page(
    "Account",
    ["@json-editor/json-editor/dist/jsoneditor.js"],
    "<div id=form></div><button id=send>Submit</button>",
    `const editor = new JSONEditor(form, { schema: { title: "Person", type: "object", properties: {
      name: { title: "Full name", type: "string" }, email: { title: "Email", type: "string", format: "email" },
      age: { title: "Age", type: "integer" }, city: { title: "City", type: "string", enum: ${JSON.stringify(CITIES)} },
      news: { title: "Newsletter", type: "boolean", format: "checkbox" }, bio: { title: "About you", type: "string", format: "textarea" } } } });
    send.onclick = () => save(editor.getValue());`,
  ),
  "/surveyjs": page(
    "Survey",
    ["survey-core/survey-core.fontless.min.css", "survey-core/survey.core.min.js", "survey-js-ui/survey-js-ui.min.js"],
    "<div id=form></div>",
    `const survey = new Survey.Model({ completeText: "Submit", elements: [
      { type: "text", name: "name", title: "Full name", isRequired: true }, { type: "text", name: "email", title: "Email", inputType: "email" },
      { type: "radiogroup", name: "city", title: "City", choices: ${JSON.stringify(CITIES)} },
      { type: "checkbox", name: "news", title: "Send me", choices: ["Newsletter", "Offers"] }, { type: "comment", name: "bio", title: "About you" }] });
    survey.onComplete.add(() => save(survey.data));
    survey.render(form);`,
  ),
  "/datatables": page(
    "Invoices",
    ["datatables.net/js/dataTables.min.js"],
    "<table id=list></table>",
    `new DataTable("#list", { data: ${ROWS}, pageLength: 100, columns: [
      ...["code", "city", "amount"].map((data) => ({ data, title: data })),
      { data: "note", title: "note", render: (note) => '<input aria-label=Note value="' + note + '">' }] });
    list.onchange = ({ target }) => save({ code: target.closest("tr").cells[0].textContent, note: target.value });`,
  ),
  "/tabulator": page(
    "Invoices",
    ["tabulator-tables/dist/css/tabulator.min.css", "tabulator-tables/dist/js/tabulator.min.js"],
    "<div id=list></div>",
    `new Tabulator("#list", { data: ${ROWS}, renderVertical: "basic", columns: [
      ...["code", "city", "amount"].map((field) => ({ field, title: field })), { field: "note", title: "note", editor: "input" }] })
      .on("cellEdited", (cell) => save(cell.getData()));`,
  ),
};
