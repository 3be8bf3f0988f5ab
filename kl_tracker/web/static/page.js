// Comforts only: every page works without this file, and the server checks every answer.

for (const filter of document.querySelectorAll("[data-filter]")) {
  filter.addEventListener("input", () => {
    const typed = filter.value.toLowerCase().replaceAll("’", "'").trim();
    const isQuery = /[a-z]{3,}:|^-/.test(typed);
    for (const item of document.querySelectorAll("[data-words]")) {
      item.hidden = !isQuery && !item.dataset.words.toLowerCase().includes(typed);
    }
    if (typed) for (const side of document.querySelectorAll("details.side")) side.open = true;
  });
}

const count = document.getElementById("count");
if (count) {
  const form = document.getElementById("question");
  const boxes = [...form.querySelectorAll("[data-weight]")];
  const least = Number(form.dataset.least);
  const most = Number(form.dataset.most);
  const update = () => {
    const used = boxes.reduce((sum, box) => sum + (box.checked ? Number(box.dataset.weight) : 0), 0);
    for (const box of boxes) box.disabled = !box.checked && used + Number(box.dataset.weight) > most;
    document.getElementById("onward").disabled = used < least || used > most;
    count.textContent = `${used} of ${most} ${form.dataset.unit}, ${most - used} left`;
  };
  form.addEventListener("change", update);
  update();
}
