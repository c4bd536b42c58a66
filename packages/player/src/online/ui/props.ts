import type { MenuScreen } from '../../screens/screen.ts';
import type { Visit } from '../visit.ts';

export interface VisitProps {
  readonly visit: Visit;
}

export interface RoomMenuProps extends VisitProps {
  readonly screen: MenuScreen;
}
