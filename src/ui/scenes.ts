import camp from "./assets/camp.png";
import lost from "./assets/lost.png";
import podium from "./assets/podium.png";
import won from "./assets/won.png";
import "./styles/after-play.css";

/** Pictures of 224×56, for a screen's `art` or an empty list. */
export const SCENES = { camp, lost, podium, won };
