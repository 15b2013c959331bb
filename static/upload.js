// The upload form: camera or file, drag and drop, the crop step and the wait state.

import { Crop, SENT_BYTES } from "./crop.js";

const form = document.querySelector("form.upload");
const part = (selector) => form.querySelector(selector);
const [input, drop] = [part("#photo"), part(".drop")];
const crop = new Crop(part("canvas"), part("#zoom"));
let preparing = Promise.resolve();

function put(file) {
  const transfer = new DataTransfer();
  if (file) transfer.items.add(file);
  input.files = transfer.files;
}

async function preview() {
  const [file] = input.files;
  const tooLarge = file?.size > Number(drop.dataset.maxBytes);
  // A file that this browser cannot decode goes as it is: the server reads more, or says why not.
  const image = file && !tooLarge ? await createImageBitmap(file).catch(() => null) : null;
  if (file !== input.files[0]) return;
  if (tooLarge) put(null);
  crop.show(image);
  part(".crop").hidden = !image;
  part("#too-large").hidden = !tooLarge;
  part("#no-preview").hidden = !file || tooLarge || Boolean(image);
  part("#no-preview b").textContent = file?.name ?? "";
  if (file) for (const stale of document.querySelectorAll("#photo-error, .error-summary")) stale.hidden = true;
  if (image) part("#take").textContent = part("#take").dataset.again;
}

export function choose(file) {
  put(file);
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

function pick(camera) {
  if (camera) input.setAttribute("capture", "environment");
  else input.removeAttribute("capture");
  input.click();
}

form.classList.add("enhanced");
input.tabIndex = -1;
part(".pickers").hidden = false;
part("#take").onclick = () => pick(true);
part("#choose").onclick = () => pick(false);
input.addEventListener("change", () => (preparing = preview()));
if (input.files.length) preparing = preview();

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    drop.classList.toggle("over", type === "dragover");
    if (type === "drop" && event.dataTransfer.files.length) choose(event.dataTransfer.files[0]);
  });
}

// The server would say the same, but its answer would empty the file field.
function consented() {
  part("#guardian").required = part("#child").checked;
  return [part("#consent"), part("#guardian")].every((box) => box.reportValidity());
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (input.files.length && !consented()) return;
  part("[type=submit]").disabled = true;
  part(".waiting").hidden = false;
  part(".waiting").scrollIntoView({ block: "nearest" });
  await preparing;
  if (crop.image && (crop.zoom > 1 || input.files[0].size > SENT_BYTES)) {
    const smaller = await crop.jpeg().catch(() => null);
    if (smaller) put(new File([smaller], "photo.jpg", { type: "image/jpeg" }));
  }
  form.submit();
});
