// The kiosk's live camera. A USB dermatoscope appears as one more camera.

import { choose } from "./upload.js";

const [panel, video] = [document.querySelector(".camera"), document.querySelector("video")];
const [take, cameras] = [document.getElementById("take"), document.getElementById("cameras")];

async function open(deviceId) {
  video.srcObject?.getTracks().forEach((track) => track.stop());
  const wanted = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { ...wanted, width: 1920 } });
}

async function capture() {
  if (panel.hidden) return choose(null);
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext("2d").drawImage(video, 0, 0);
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
  choose(new File([blob], "camera.jpg", { type: blob.type }));
}

try {
  await open(localStorage.camera).catch(() => open());
  const devices = await navigator.mediaDevices.enumerateDevices();
  const found = devices.filter((device) => device.kind === "videoinput");
  cameras.append(...found.map((device) => new Option(device.label, device.deviceId)));
  cameras.value = video.srcObject.getVideoTracks()[0].getSettings().deviceId;
  cameras.parentElement.hidden = found.length < 2;
  cameras.addEventListener("change", () => open((localStorage.camera = cameras.value)));
  const firstLabel = take.textContent;
  document.getElementById("photo").addEventListener("change", ({ target }) => {
    panel.hidden = target.files.length > 0;
    if (!panel.hidden) take.textContent = firstLabel;
  });
  panel.hidden = false;
  take.onclick = capture;
} catch {
  document.getElementById("no-camera").hidden = false;
}
