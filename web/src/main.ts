import { start } from "./app/shell.js";
import { httpBackend } from "./engine/http.js";

void start(httpBackend);
