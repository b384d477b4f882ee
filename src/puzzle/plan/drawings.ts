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
const ALSO_CALLED = `chair seat 椅子 เก้าอี้ stuhl silla, armchair recliner 扶手椅 sessel sillón butaca, stool 凳子 hocker taburete,
  sofa couch settee 沙发 โซฟา sofá, bench pew 长椅 ม้านั่ง sitzbank parkbank banco, bed bunk cot 床 เตียง bett cama,
  cushion pillow beanbag 坐垫 เบาะ kissen cojín, deckchair lounger sunbed liegestuhl tumbona, trapdoor hatch,
  sledge sled sleigh toboggan schlitten trineo, stairs staircase step 楼梯 บันได treppe escalera,
  mat doormat เสื่อ matte felpudo, rug carpet 地毯 พรม teppich alfombra, blanket towel quilt decke manta,
  path paving pavement sidewalk trail 小路 weg camino sendero, road street straße calle,
  puddle spill oil pfütze charco, sand sandpit sandbox sandkasten arena,
  pond pool lake water hottub 池塘 บ่อน้ำ teich estanque, flower-bed flower 花坛 beet blumenbeet parterre,
  table 桌子 โต๊ะ tisch mesa, counter bar worktop 柜台 theke tresen mostrador,
  desk 书桌 schreibtisch pult escritorio pupitre,
  bookcase bookshelf bookshelves shelf shelves 书架 ชั้นหนังสือ regal bücherregal estantería,
  plant houseplant flowerpot 盆栽 植物 กระถาง pflanze planta maceta, lamp 灯 台灯 โคมไฟ lampe lámpara,
  piano 钢琴 เปียโน klavier flügel, fireplace hearth kamin chimenea,
  stove cooker oven hob 炉子 เตา herd ofen horno, sink basin washbasin 水槽 spüle waschbecken fregadero lavabo,
  fridge refrigerator freezer 冰箱 ตู้เย็น kühlschrank nevera, bath bathtub tub 浴缸 badewanne bañera,
  toilet loo lavatory wc 马桶 toilette inodoro,
  wardrobe cupboard closet cabinet dresser 衣柜 柜子 ตู้ schrank armario, chest trunk truhe baúl,
  crate ลัง kiste cajón, box carton 箱子 กล่อง karton schachtel caja, barrel cask keg fass barril, sack saco,
  suitcase luggage koffer maleta, statue bust sculpture 雕像 รูปปั้น estatua,
  display-case showcase vitrine vitrina, armour armor rüstung armadura,
  television tv telly 电视 ทีวี fernseher televisor, computer pc 电脑 ordenador computadora,
  washing-machine washer waschmaschine lavadora, vase urn 花瓶 แจกัน jarrón, clothes-rail clothes-rack,
  bin trash trashcan dustbin wastebasket garbage rubbish 垃圾桶 ถังขยะ mülleimer papierkorb papelera,
  skeleton fossil skelett esqueleto, screen 屏风, lantern 灯笼 laterne farol, jar โอ่ง,
  tree oak 树 ต้นไม้ baum árbol, fir pine spruce fir-tree pine-tree christmas-tree tanne abeto pino,
  palm palm-tree palme palmera, bush shrub 灌木 พุ่มไม้ busch strauch arbusto,
  rock boulder stone 石头 ก้อนหิน fels felsen stein roca, campfire bonfire fire lagerfeuer hoguera,
  tent 帐篷 เต็นท์ zelt, boat canoe lifeboat dinghy rowboat 船 เรือ ruderboot barca, hay-bale hay bale haystack,
  cart wheelbarrow barrow schubkarre carretilla, car 汽车 รถยนต์ auto coche, bicycle bike fahrrad bicicleta,
  hen chicken huhn gallina, present gift geschenk regalo, wheel helm,
  lifebelt lifebuoy life-ring life-preserver, parasol sunshade sonnenschirm sombrilla,
  barbecue grill bbq barbacoa, bamboo 竹子, blackboard chalkboard whiteboard 黑板 กระดาน tafel pizarra,
  till cash cash-register checkout kasse, rack skirack weaponrack, lily waterlily lilypad,
  door doorway entrance exit 门 ประตู tür puerta, window 窗 窗户 หน้าต่าง fenster ventana,
  painting picture portrait 画 gemälde bild cuadro`;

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
