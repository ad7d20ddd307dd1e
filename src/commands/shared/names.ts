export { slug } from "../../compiler/modules/portable-names.js";
