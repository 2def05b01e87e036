import { redirect } from "next/navigation";

// Answers with a real redirect, where a prerendered page would redirect in the browser.
export const dynamic = "force-dynamic";

export default function HomePage(): never {
  redirect("/reviews");
}
