import { surviveTranslation } from "./app/_browser/translation";

surviveTranslation();
