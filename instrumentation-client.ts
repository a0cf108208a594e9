import { surviveTranslation } from "./app/_components/translation";

surviveTranslation();
