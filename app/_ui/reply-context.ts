"use client";

import { createContext, type Context } from "react";
import type { FormReply } from "@/app/_transport/actions/reply";

/** The last reply that the surrounding form got. */
export const ReplyContext: Context<FormReply> = createContext<FormReply>(null);
