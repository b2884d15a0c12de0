// Once the site is on the device, Python need not wait for the page: they share no download.
import { start } from "./link.js";

if (navigator.serviceWorker?.controller) start();
