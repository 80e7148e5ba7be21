import { httpBackend } from "../engine/http.js";
import { start } from "./shell.js";

void start(httpBackend);
