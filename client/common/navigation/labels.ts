import {
  Ban,
  BellRing,
  CalendarClock,
  ChartColumn,
  ConciergeBell,
  FolderOpen,
  Grid2x2,
  History,
  Images,
  LayoutDashboard,
  MessageSquareText,
  Monitor,
  Palette,
  PanelsTopLeft,
  ReceiptText,
  Settings,
  Tags,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { msg, type Message } from '#shared/core/message.ts';
import type { GroupId, SectionId } from './sections.ts';

export const SECTION_LABELS: Record<SectionId, { name: Message; icon: LucideIcon }> = {
  dashboard: { name: msg('Dashboard'), icon: LayoutDashboard },
  content: { name: msg('Content'), icon: Images },
  schedule: { name: msg('Schedule'), icon: CalendarClock },
  library: { name: msg('Library'), icon: FolderOpen },
  screens: { name: msg('Screens'), icon: Monitor },
  layouts: { name: msg('Layouts'), icon: PanelsTopLeft },
  walls: { name: msg('Walls'), icon: Grid2x2 },
  insights: { name: msg('Insights'), icon: ChartColumn },
  catalogue: { name: msg('Catalogue'), icon: Tags },
  counter: { name: msg('Counter'), icon: ConciergeBell },
  soldOut: { name: msg('page|Sold out'), icon: Ban },
  sales: { name: msg('Sales'), icon: ReceiptText },
  messages: { name: msg('strip|Messages'), icon: MessageSquareText },
  calls: { name: msg('Calls'), icon: BellRing },
  settings: { name: msg('Settings'), icon: Settings },
  brand: { name: msg('Brand'), icon: Palette },
  staff: { name: msg('Staff'), icon: Users },
  history: { name: msg('History'), icon: History },
};

export const GROUP_NAMES: Record<GroupId, Message | undefined> = {
  home: undefined,
  signage: msg('pages|Signage'),
  selling: msg('Selling'),
  settings: msg('Settings'),
};
