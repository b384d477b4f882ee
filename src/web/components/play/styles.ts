// Every page that shows a puzzle imports this, so the sheets always come in this order.
import "./sheet.css";
import "./board.css";
import "./table.css";
import "./tools.css";
import "./desk.css";
