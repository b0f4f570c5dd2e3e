export { linkedList } from "./linked-list.js";
