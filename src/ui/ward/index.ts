import "../styles/ward.css";

export { openWard } from "./Archive.tsx";
export { continueStory, showPastRun } from "./launch.tsx";
export { screenWardRun } from "./presenter.tsx";
