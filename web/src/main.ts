import { start } from "./app/shell.js";
import { httpDoor } from "./engine/http.js";

void start(httpDoor);
