// Every page that shows a puzzle imports this, so the sheets always come in this order.
import "./sheet.css";
import "./board.css";
import "./table.css";
import "./tools.css";
import "./coach.css";
import "./desk.css";
import "./cast.css";
import "./pictures.css";
import "./ending.css";
import "./views.css";
