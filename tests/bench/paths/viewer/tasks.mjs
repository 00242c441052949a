// Each task by the shortest route that we found for each server: refs come from its own results, never from knowing
// the page, and the task ends when a result has shown that it was saved.
const PERSON = { "Full name": "Ada Byron", Email: "ada@example.test", "About you": "Counts things" };
const ROW = "INV-1073";
const SAVED = "Saved, thank you";

const refAfter = (text, words) => /\[(?:ref=)?(\w*e\d+)\]/.exec(text.slice(text.indexOf(words)))[1];
const textbox = (name) => `textbox "${name}"`;

async function craftForm(run, url, choices) {
  const page = await run("web_open", { url });
  const values = [...Object.entries(PERSON).map(([name, value]) => [textbox(name), value]), ...choices];
  const fields = Object.fromEntries(values.map(([words, value]) => [refAfter(page, words), value]));
  return run("web_fill", { fields, click: refAfter(page, 'button "Submit"') });
}

async function playwrightForm(run, url, choices, labels = []) {
  await run("browser_navigate", { url });
  const page = await run("browser_snapshot", {});
  const values = [...Object.entries(PERSON).map(([name, value]) => [textbox(name), value]), ...choices];
  const fields = values.map(([words, value]) => {
    const [type, name] = words.split(/ ?"/);
    return { target: refAfter(page, words), name, type, value };
  });
  await run("browser_fill_form", { fields });
  for (const label of labels)
    await run("browser_click", { target: new RegExp(`ref=(\\w+)\\]: ${label}`).exec(page)[1] });
  await run("browser_click", { target: refAfter(page, 'button "Submit"') });
  return run("browser_find", { text: SAVED });
}

async function craftRow(run, url) {
  await run("web_open", { url });
  return refAfter(await run("web_snapshot", { find: ROW }), ROW);
}

async function playwrightRow(run, url) {
  await run("browser_navigate", { url });
  return run("browser_find", { text: ROW });
}

async function playwrightNote(run, holder) {
  const target = refAfter(await run("browser_snapshot", { target: holder }), "textbox");
  await run("browser_type", { target, text: "paid", submit: true });
  return run("browser_find", { text: SAVED });
}

const isPerson = ({ name, email, bio, city, news }) =>
  [name, email, bio].join() === Object.values(PERSON).join() && city === "Cairo" && /^(true|Newsletter)$/.test(news);
const isPaid = ({ code, note }) => code === ROW && note === "paid";
const lastRef = (text) => [...text.matchAll(/ref=(\w+)/g)].at(-1)[1];
const NEWS = ['checkbox "Newsletter"', "true"];
const CITY = ['combobox "City"', "Cairo"];

export const hasSeenSaved = (text) => text.includes(SAVED) && !/No matches/.test(text);

export const TASKS = [
  {
    name: "fill a form, JSON Editor",
    path: "/json-editor",
    isDone: isPerson,
    craft: (run, url) => craftForm(run, url, [CITY, NEWS]),
    playwright: (run, url) => playwrightForm(run, url, [CITY, NEWS]),
  },
  {
    name: "fill a form, SurveyJS",
    path: "/surveyjs",
    isDone: isPerson,
    craft: (run, url) => craftForm(run, url, [['radio "Cairo"', "true"], NEWS]),
    // Its fill_form times out on these styled inputs, so it clicks their labels.
    playwright: (run, url) => playwrightForm(run, url, [], ["Cairo", "Newsletter"]),
  },
  {
    name: "edit a row, DataTables",
    path: "/datatables",
    isDone: isPaid,
    craft: async (run, url) => run("web_input", { selector: await craftRow(run, url), text: "paid", submit: true }),
    playwright: async (run, url) => playwrightNote(run, lastRef(await playwrightRow(run, url))),
  },
  {
    name: "edit a row, Tabulator",
    path: "/tabulator",
    isDone: isPaid,
    async craft(run, url) {
      const opened = await run("web_click", { selector: await craftRow(run, url) });
      return run("web_input", { selector: refAfter(opened, "textbox"), text: "paid", submit: true });
    },
    async playwright(run, url) {
      const target = lastRef(await playwrightRow(run, url));
      await run("browser_click", { target });
      return playwrightNote(run, target);
    },
  },
];
