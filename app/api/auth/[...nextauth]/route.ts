export { handleAuthRequest as GET, handleAuthRequest as POST } from "@/lib/server/auth/sign-in";
