import { useState } from "react";
import { createRoot } from "react-dom/client";
import "./look.css";

const PARTS = Array.from({ length: 100 }, (_, index) => ({ name: `Part ${index + 1}`, count: 3 * index }));

function Order() {
  const [order, setOrder] = useState({ name: "", size: "s", gift: false });
  const [sent, setSent] = useState();
  const bind = (key, property = "value") => ({
    [property]: order[key],
    onChange: (event) => setOrder({ ...order, [key]: event.target[property] }),
  });
  return (
    <form onSubmit={(event) => (event.preventDefault(), setSent(order))}>
      <label>
        Name <input required {...bind("name")} />
      </label>
      <label>
        Size
        <select {...bind("size")}>
          <option value="s">Small</option>
          <option value="l">Large</option>
        </select>
      </label>
      <label>
        <input type="checkbox" {...bind("gift", "checked")} /> Gift
      </label>
      <button>Order</button>
      {sent && <p role="status">Ordered {Object.values(sent).join(" ")}</p>}
    </form>
  );
}

function Row({ part }) {
  const [count, setCount] = useState(part.count);
  return (
    <tr>
      <td>{part.name}</td>
      <td>{count}</td>
      <td>
        <button onClick={() => setCount(count + 1)}>Add</button>
      </td>
    </tr>
  );
}

createRoot(document.getElementById("root")).render(
  <main>
    <h1>Stock</h1>
    <Order />
    <table>
      <tbody>
        {PARTS.map((part) => (
          <Row key={part.name} part={part} />
        ))}
      </tbody>
    </table>
  </main>,
);
