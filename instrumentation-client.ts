import { surviveTranslation } from "./app/_ui/browser/translation";

surviveTranslation();
