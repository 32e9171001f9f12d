mod returns;
mod tables;
