// What a run shows in words and pictures, and its first word does not wait for.
import "./in-play.css";

export { Icon } from "../Pictures.tsx";
export { wizardRule } from "../texts/road.tsx";
export { pressOnCards } from "./Cards.tsx";
export { News } from "./news.tsx";
export { Overlay } from "./Overlay.tsx";
export { Paused } from "./Paused.tsx";
