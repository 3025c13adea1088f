export { isRepeatClick } from "../../chat/buttons";
