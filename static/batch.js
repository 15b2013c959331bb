// Sends a batch one photo at a time, so that progress shows and one failure loses nothing.

const [form, results] = [document.getElementById("batch"), document.getElementById("results")];
const [progress, failed] = [document.getElementById("progress"), document.getElementById("failed")];

async function rowFor(file) {
  const body = new FormData();
  body.set("csrf_token", form.elements.csrf_token.value);
  body.set("photos", file);
  const response = await fetch(form.action, { method: "POST", body });
  if (response.status === 429) {
    await new Promise((wake) => setTimeout(wake, 1000 * response.headers.get("Retry-After")));
    return rowFor(file);
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.querySelector("#results tbody tr");
}

function report(finished, total) {
  Object.assign(progress.querySelector("progress"), { max: total, value: finished });
  progress.querySelector("output").textContent = `${finished} / ${total}`;
  progress.hidden = false;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const files = [...form.elements.photos.files];
  if (!files.length) return form.elements.photos.click();
  form.querySelector("button").disabled = true;
  report(0, files.length);
  for (const [index, file] of files.entries()) {
    const row = await rowFor(file).catch(() => null);
    const name = Object.assign(document.createElement("li"), { textContent: file.name });
    const list = row ? results : failed;
    list.querySelector("tbody, ul").append(row ?? name);
    list.hidden = false;
    report(index + 1, files.length);
  }
  form.reset();
  form.querySelector("button").disabled = false;
});
