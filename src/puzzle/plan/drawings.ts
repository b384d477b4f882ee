// The names of the drawings that a thing's `picture` may have. draw/plan/things draws them.
import { formsOf } from "../../base/text/word-forms.ts";

export const FLOOR_DRAWINGS: readonly string[] =
  `chair armchair sofa bench bed sleeping-bag hammock stairs mat desk bookcase piano stove sink bath
  toilet clothes-rail trough log boat car sledge hedge rug blanket straw path road puddle mud ice sand
  pond flower-bed table counter stool cushion throne trapdoor shower plant lamp fireplace fridge
  wardrobe locker chest crate barrel sack suitcase statue display-case easel globe drum armour
  television computer washing-machine clock vase jar spotlight bin basket screen lantern skeleton
  wheel deckchair tree fir palm bamboo bush fountain well rock campfire tent hay-bale tractor cart
  bicycle sheep hen snowman present cannon rope lifebelt parasol barbecue
  slide box blackboard till rack lily carriage`.split(/\s+/);

export const EDGE_DRAWINGS: readonly string[] = ["door", "window", "porthole", "gate", "painting"];

/** Each drawing, then its other names. */
const ALSO_CALLED = `chair seat 椅子 เก้าอี้, armchair recliner 扶手椅, stool 凳子, sofa couch settee 沙发 โซฟา, bench pew 长椅 ม้านั่ง,
  bed bunk cot 床 เตียง, cushion pillow beanbag 坐垫 เบาะ, deckchair lounger sunbed, trapdoor hatch, sledge sled sleigh toboggan,
  stairs staircase step 楼梯 บันได, mat doormat เสื่อ, rug carpet 地毯 พรม, blanket towel quilt, path paving pavement sidewalk trail 小路,
  road street, puddle spill oil, sand sandpit sandbox, pond pool lake water hottub 池塘 บ่อน้ำ, flower-bed flower 花坛,
  table 桌子 โต๊ะ, counter bar worktop 柜台, desk 书桌, bookcase bookshelf bookshelves shelf shelves 书架 ชั้นหนังสือ,
  plant houseplant flowerpot 盆栽 植物 กระถาง, lamp 灯 台灯 โคมไฟ, piano 钢琴 เปียโน, fireplace hearth, stove cooker oven hob 炉子 เตา,
  sink basin washbasin 水槽, fridge refrigerator freezer 冰箱 ตู้เย็น, bath bathtub tub 浴缸, toilet loo lavatory wc 马桶,
  wardrobe cupboard closet cabinet dresser 衣柜 柜子 ตู้, chest trunk, crate ลัง, box carton 箱子 กล่อง, barrel cask keg, sack, suitcase luggage,
  statue bust sculpture 雕像 รูปปั้น, display-case showcase, armour armor, television tv telly 电视 ทีวี, computer pc 电脑,
  washing-machine washer, vase urn 花瓶 แจกัน, clothes-rail clothes-rack, bin trash trashcan dustbin wastebasket garbage rubbish 垃圾桶 ถังขยะ,
  skeleton fossil, screen 屏风, lantern 灯笼, jar โอ่ง, tree oak 树 ต้นไม้, fir pine spruce fir-tree pine-tree christmas-tree, palm palm-tree,
  bush shrub 灌木 พุ่มไม้, rock boulder stone 石头 ก้อนหิน, campfire bonfire fire, tent 帐篷 เต็นท์, boat canoe lifeboat dinghy rowboat 船 เรือ,
  hay-bale hay bale haystack, cart wheelbarrow barrow, car 汽车 รถยนต์, bicycle bike, hen chicken, present gift, wheel helm,
  lifebelt lifebuoy life-ring life-preserver, parasol sunshade, barbecue grill bbq, bamboo 竹子,
  blackboard chalkboard whiteboard 黑板 กระดาน, till cash cash-register checkout, rack skirack weaponrack, lily waterlily lilypad,
  door doorway entrance exit 门 ประตู, window 窗 窗户 หน้าต่าง, painting picture portrait 画`;

/** "Hay bale", "hay-bale" and "haybale" are one name. */
const joinedUp = (name: string): string => name.replace(/[-\p{M}]/gu, "");

const DRAWING_CALLED = new Map([
  ...[...FLOOR_DRAWINGS, ...EDGE_DRAWINGS].map((name) => [joinedUp(name), name] as const),
  ...ALSO_CALLED.split(/,\s*/).flatMap((entry) => {
    const names = entry.split(" ");
    return names.map((name) => [joinedUp(name), names[0]] as const);
  }),
]);

/** The drawing for a name, its plural or another word for it. */
export const drawingCalled = (words: string): string | undefined =>
  formsOf(words)
    .map((form) => DRAWING_CALLED.get(joinedUp(form)))
    .find(Boolean);

/** The word that says what a thing is: the last, as in "kitchen table", or the one before "of" or "with". */
export const headWordOf = (name: string): string =>
  name
    .trim()
    .replace(/\s+(of|with|for)\s.*/i, "")
    .split(/\s+/)
    .at(-1)!;
