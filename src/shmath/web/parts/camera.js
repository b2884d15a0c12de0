// The codes that a camera sees. No picture leaves the page.
import { sleep } from "../lib/api.js";
import { Refusal } from "../lib/refusal.js";

const BETWEEN_LOOKS = 30;
// The decoder fails at some angles, so a screen that is held quite still is turned a little.
const TURNS = [0, 0.08, -0.15, 0.22, -0.29];
const EFFORT = { effort: Infinity, timeLimit: 60 };
const WANTED = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };

/** @param {string} code */
const refusal = (code) => new Refusal(422, { code });

async function openCamera() {
  if (!isSecureContext) throw refusal("camera-insecure");
  try {
    return await navigator.mediaDevices.getUserMedia({ video: WANTED });
  } catch (error) {
    const denied = error instanceof DOMException && error.name === "NotAllowedError";
    throw refusal(denied ? "camera-denied" : "camera-missing");
  }
}

/**
 * Until `leaving` is aborted. A code is told again for as long as it is in sight.
 * @param {HTMLVideoElement} video
 * @param {(code: string) => void} onCode
 * @param {AbortSignal} leaving
 */
export async function watch(video, onCode, leaving) {
  const stream = await openCamera();
  try {
    const { decodeQR } = await import("../vendor/qr-decode.js").catch(() => {
      throw refusal("offline");
    });
    const canvas = document.createElement("canvas");
    const paper = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    /** @param {number} turn in radians */
    function look(turn) {
      const { videoWidth: width, videoHeight: height } = video;
      Object.assign(canvas, { width, height });
      try {
        paper.translate(width / 2, height / 2);
        paper.rotate(turn);
        paper.drawImage(video, -width / 2, -height / 2);
        return decodeQR(paper.getImageData(0, 0, width, height), EFFORT);
      } catch {
        return ""; // no picture yet, or no code in it
      }
    }
    video.srcObject = stream;
    for (let looks = 0; !leaving.aborted; looks++) {
      if (!stream.active) throw refusal("camera-missing");
      const code = !document.hidden && look(TURNS[looks % TURNS.length]);
      if (code) onCode(code);
      await sleep(BETWEEN_LOOKS);
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
