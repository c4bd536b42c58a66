import type { Topic, TopicSource } from '@tickloom/core';
import type { GoodsName, TALKERS } from '../components.ts';

export type TopicName = (typeof TALKERS)[number] | 'errand' | 'wages' | 'rumour' | 'shop' | 'bag' | 'king' | 'threat';

/** The view turns these names into portraits and icons. */
export type PictureName = GoodsName | 'maud' | 'odo' | 'pip' | 'king';

/** One speech or list. */
export type Talk = Topic<TopicName, PictureName>;

/** Some of the game's topics. */
export type Topics<Name extends TopicName> = Record<Name, TopicSource<TopicName, PictureName>>;
