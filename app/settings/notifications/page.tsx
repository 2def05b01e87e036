import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NotificationSettings } from "@/components/settings/notifications/notification-settings.tsx";

export const metadata: Metadata = { title: "Notifications" };

export default function Page(): ReactNode {
  return <NotificationSettings />;
}
