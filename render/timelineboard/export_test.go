package timelineboard

var DateName = dateName
