name: The robot workshop
description: For children. Robots charging in a row, each with a job and a fault.
words: { verb: stands, place: bay, places: bays, person: robot, people: robots, which: Which robot }
stories:
  - "{count} robots are charging in a row of bays, one in each. The inventor has mixed up their instruction books."
  - Beep! A power cut has wiped the workshop’s list of its {count} robots. They stand in a row of bays, one in each.
  - The science fair opens in an hour, and {count} robots are waiting in a row of {count} bays. Each one needs the right label.
titles:
  patterns: ["{event} {works}"]
  words:
    event: [Beeps from, Sparks at, Nuts and Bolts at, Power Up at, A Glitch at, Night Shift at, Loose Wires at, Test Day at, The Robots of,
      Clanks from, Fully Charged at, Short Circuit at, Spare Parts at, Switch On at]
    works: [the Gadget Lab, the Cog Factory, Tinker Towers, the Tin Works, Widget Hall, the Inventors’ Club, Dynamo Depot, the Robot Fair,
      Piston Place, Magnet Mill, the Moon Base, Ratchet Row, Socket Street, the Spanner Shed, Gearbox Garage, Rivet Road]
axis:
  name: Bay
  kind: row
  inner: { one: "{n} robot", other: "{n} robots" }
categories:
  - name: Robot
    who: "{item}"
    items: [Axel, Blip, Chip, Dash, Echo, Fizz, Gizmo, Jolt, Nano, Pixel, Rusty, Turbo, Volt, Whirr]
  - name: Colour
    who: the {item} robot
    is: is [{item}]
    isNot: is not {item}
    mention: the {item} robot
    items: [black, blue, gold, green, orange, pink, red, silver]
  - name: Job
    who: the {item} robot
    is: does [the {item}]
    isNot: does not do the {item}
    mention: the {item} robot
    items: [cooking, dusting, gardening, ironing, mopping, painting, shopping, washing]
  - name: Moves on
    who: the robot on {item}
    is: moves on [{item}]
    isNot: does not move on {item}
    mention: the robot on {item}
    items: [flippers, jets, skates, skis, springs, stilts, tracks, wheels]
  - name: Lost part
    who: the robot with the missing {item}
    is: has lost [{a item}]
    isNot: has not lost {a item}
    mention: the robot with the missing {item}
    items: [aerial, bulb, button, dial, ear, fuse, lever, screw]
  - name: Inventor
    who: "{item}’s robot"
    is: was built by [{item}]
    isNot: was not built by {item}
    mention: "{item}’s robot"
    items: [Ada, Hiro, Ike, Kira, Lena, Malik, Omid, Sofia, Wen, Zoe]
