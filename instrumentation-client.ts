import { waitForWholeAnswers } from "./app/_transport/whole-answers";
import { surviveTranslation } from "./app/_ui/browser/translation";

surviveTranslation();
waitForWholeAnswers();
