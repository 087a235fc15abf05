export { createEditor } from "../formula/editor.js";
